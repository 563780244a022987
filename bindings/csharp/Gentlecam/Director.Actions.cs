#nullable enable
using System.Numerics;
using static Gentlecam.Native;

namespace Gentlecam
{
    public sealed unsafe partial class Director
    {
        /// <summary>Starts all the actions of the cue of this name, or none if there is no room.</summary>
        public CueHandle StartCue(string cue)
        {
            Error error;
            uint handle;
            Check(gentlecam_director_start_cue(memory, Played.Memory, Scene.Id(ItemKind.Cue, cue), &handle, &error), &error);
            return new CueHandle(handle);
        }

        /// <summary>Blends a cue's actions out, also those with time left to play. False if the cue has ended.</summary>
        public bool StopCue(CueHandle handle)
        {
            Error error;
            return Attempt(gentlecam_director_stop_cue(memory, handle.Bits, &error), &error, Status.StaleHandle);
        }

        /// <summary>Scales the weight of a cue's actions, from 0 to 1, at once. False if the cue has ended.</summary>
        public bool SetStrength(CueHandle handle, float strength)
        {
            Error error;
            return Attempt(gentlecam_director_set_strength(memory, handle.Bits, strength, &error), &error, Status.StaleHandle);
        }

        /// <summary>Puts a cue's point of interest at <paramref name="point"/>. False if the cue has ended.</summary>
        public bool SetPoint(CueHandle handle, Vector3 point)
        {
            Error error;
            return Attempt(gentlecam_director_set_point(memory, handle.Bits, &point, &error), &error, Status.StaleHandle);
        }

        /// <summary>Whether any of a cue's actions is still playing or fading.</summary>
        public bool IsPlaying(CueHandle handle)
        {
            Error error;
            uint isPlaying;
            Check(gentlecam_director_is_playing(memory, handle.Bits, &isPlaying, &error), &error);
            return isPlaying != 0;
        }

        /// <summary>The actions that are playing, the one that wins last. It allocates.</summary>
        public LiveAction[] LiveActions()
        {
            Error error;
            uint count;
            Check(gentlecam_director_live_action_count(memory, Played.Memory, &count, &error), &error);
            var actions = new LiveAction[count];
            for (uint index = 0; index < count; index++)
            {
                var action = new RawLiveAction { Size = (uint)sizeof(RawLiveAction) };
                Check(gentlecam_director_live_action(memory, Played.Memory, index, &action, &error), &error);
                actions[index] = new LiveAction(action, Played);
            }
            return actions;
        }

        /// <summary>How far actions have moved the block of this name from where it rests.</summary>
        public Vector3 BlockOffset(string block)
        {
            Error error;
            Vector3 offset;
            Check(gentlecam_director_block_offset(memory, Played.Memory, Scene.Id(ItemKind.Block, block), &offset, &error), &error);
            return offset;
        }
    }
}
