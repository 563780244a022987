#nullable enable
using System;
using System.Numerics;
using static Gentlecam.Native;

namespace Gentlecam
{
    /// <summary>
    /// Plays a <see cref="Gentlecam.Scene"/>, with room for 32 live actions. Vectors are in the engine's axes, and
    /// angles in radians. A refused call throws a <see cref="GentlecamException"/> and leaves the camera as it was.
    /// </summary>
    public sealed unsafe partial class Director : IDisposable
    {
        private Block memory = new Block(gentlecam_director_size());

        /// <summary>A director whose first step frames the subject at once.</summary>
        public Director(Scene scene, Convention convention = Convention.YUp)
        {
            Error error;
            Scene = scene ?? throw new ArgumentNullException(nameof(scene));
            Check(gentlecam_director_init(memory, memory.Size, convention, &error), &error);
            (orbit, runner) = (new Orbit(this), new Runner(this));
        }

        /// <summary>The scene that it plays.</summary>
        public Scene Scene { get; private set; }

        internal Block Memory => memory;

        /// <summary>The trauma, from 0 to 1.</summary>
        public float Trauma
        {
            get
            {
                Error error;
                float trauma;
                Check(gentlecam_director_trauma(memory, &trauma, &error), &error);
                return trauma;
            }
        }

        /// <summary>
        /// Where a world point shows in the last step's shot, from 0 to 1 from the bottom left. Null if it is behind
        /// the camera, or if there has been no step since the director was made or loaded.
        /// </summary>
        public Vector2? WorldToScreen(Vector3 point)
        {
            Error error;
            Vector2 screen;
            uint isInFront;
            Check(gentlecam_director_world_to_screen(memory, &point, &screen, &isInFront, &error), &error);
            return isInFront != 0 ? screen : (Vector2?)null;
        }

        /// <summary>
        /// The lowest and highest corners of the box around what the last step's shot sees at the depth of its focus. For
        /// a camera that faces its plane squarely, that is the view itself.
        /// </summary>
        public (Vector3 Low, Vector3 High) ViewRectangle()
        {
            Error error;
            Vector3 low, high;
            Check(gentlecam_director_view_rectangle(memory, &low, &high, &error), &error);
            return (low, high);
        }

        /// <summary>Ends every action, blend and impact, and makes the next step frame the subject at once.</summary>
        public void Cut()
        {
            Error error;
            Check(gentlecam_director_cut(memory, &error), &error);
        }

        /// <summary>Tells it that <paramref name="offset"/> was added to every position in the world.</summary>
        public void ShiftOrigin(Vector3 offset)
        {
            Error error;
            Check(gentlecam_director_shift_origin(memory, &offset, &error), &error);
        }

        /// <summary>Blends to the camera of this name, whatever the priorities. A camera action overrules it.</summary>
        public void ActivateCamera(string camera)
        {
            Error error;
            Check(gentlecam_director_activate_camera(memory, Played.Memory, Scene.Id(ItemKind.Camera, camera), &error), &error);
        }

        /// <summary>Lets the priorities choose the camera again.</summary>
        public void DeactivateCamera()
        {
            Error error;
            Check(gentlecam_director_deactivate_camera(memory, &error), &error);
        }

        /// <summary>
        /// For players who get motion sick: the share, from 1 down to 0, that is left of every shake, kick, roll and
        /// change of field of view. A change fades in. It overrules the scene's key, is not saved, and lasts through
        /// <see cref="Load"/> and <see cref="SwitchScene"/>.
        /// </summary>
        public void SetComfortScale(float comfortScale)
        {
            Error error;
            Check(gentlecam_director_set_comfort_scale(memory, comfortScale, &error), &error);
        }

        /// <summary>Carries on in an edited scene, with no jump. Items are matched by name.</summary>
        public void SwitchScene(Scene scene)
        {
            Error error;
            Stream? next = stream?.Copy(scene, stream.Capacity);
            Check(gentlecam_director_switch_scene(memory, Played.Memory, (next?.Scene ?? scene).Memory, &error), &error);
            (Scene, stream) = (scene, next);
        }

        /// <summary>Adds to the trauma, which shakes the camera, is held to 1, and decays.</summary>
        public void AddTrauma(float amount)
        {
            Error error;
            Check(gentlecam_director_add_trauma(memory, amount, &error), &error);
        }

        /// <summary>Shoves the camera by <paramref name="offset"/> at its peak. Kicks add up.</summary>
        public void Kick(Vector3 offset)
        {
            Error error;
            Check(gentlecam_director_kick(memory, &offset, null, 0, &error), &error);
        }

        /// <summary>A kick that fades with the distance from its source, to nothing at <paramref name="range"/>.</summary>
        public void Kick(Vector3 offset, Vector3 source, float range)
        {
            Error error;
            Check(gentlecam_director_kick(memory, &offset, &source, range, &error), &error);
        }

        /// <summary>The whole state. Any later version loads it; the same version goes on bit for bit, in any language.</summary>
        public byte[] Save()
        {
            Error error;
            nuint length;
            Check(gentlecam_director_save(memory, null, 0, &length, &error), &error);
            var bytes = new byte[length];
            Save(bytes);
            return bytes;
        }

        /// <summary>Saves without allocating, and returns the length.</summary>
        public int Save(Span<byte> buffer)
        {
            Error error;
            nuint length;
            Status status;
            fixed (byte* bytes = buffer)
                status = gentlecam_director_save(memory, bytes, (nuint)buffer.Length, &length, &error);
            Check(status, &error);
            if (length <= (nuint)buffer.Length) return (int)length;
            throw new GentlecamException(Status.Capacity, "buffer", $"buffer must be at least {length} bytes long");
        }

        /// <summary>Replaces its state with one that was saved in the same scene. Add the chunks that there were first.</summary>
        public void Load(ReadOnlySpan<byte> saved)
        {
            Error error;
            fixed (byte* bytes = saved)
                Check(gentlecam_director_load(memory, bytes, (nuint)saved.Length, &error), &error);
            owedEvents = Array.Empty<CameraEvent>();
        }

        /// <summary>Takes another director's state, scene, chunks, convention and comfort scale: the quick way to roll back.</summary>
        public void CopyFrom(Director source)
        {
            // Reading refuses a director that is in the middle of a step.
            _ = (Trauma, source.Trauma);
            memory.CopyFrom(source.memory, gentlecam_director_size());
            RecordInOwnMemory();
            (Scene, stream, owedEvents) = (source.Scene, source.stream, source.owedEvents);
            if (stream != null) stream.IsShared = true;
        }

        /// <summary>Frees its memory now, without waiting for the garbage collector. The scene stays.</summary>
        public void Dispose() => memory.Dispose();
    }
}
