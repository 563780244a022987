#nullable enable
using System;
using System.Numerics;
using static Gentlecam.Native;

namespace Gentlecam
{
    /// <summary>Draw both shots over all of the screen, and keep of each its side of a line through the middle.</summary>
    public readonly struct SplitScreen
    {
        /// <summary>The first player's shot.</summary>
        public readonly Shot First;
        /// <summary>The second player's shot.</summary>
        public readonly Shot Second;
        /// <summary>Square to the line in pixels, right and up, and pointing into the second player's side.</summary>
        public readonly Vector2 Normal;
        /// <summary>0 while one shot will do, and rising to 1 as they part.</summary>
        public readonly float Parting;

        internal SplitScreen(Shot first, Shot second, Vector2 normal, float parting) =>
            (First, Second, Normal, Parting) = (first, second, normal, parting);
    }

    public sealed unsafe partial class Director
    {
        /// <summary>The share of a blend's time that has gone, from 0 to 1, while there is one.</summary>
        public float? BlendProgress
        {
            get
            {
                Error error;
                float progress;
                uint isBlending;
                Check(gentlecam_director_blend_progress(memory, &progress, &isBlending, &error), &error);
                return isBlending != 0 ? progress : (float?)null;
            }
        }

        /// <summary>The ray through a screen position, from 0 to 1 from the bottom left, in the last step's shot.</summary>
        public (Vector3 Start, Vector3 Direction) ScreenRay(Vector2 screen)
        {
            Error error;
            Vector3 start, direction;
            Check(gentlecam_director_screen_ray(memory, &screen, &start, &direction, &error), &error);
            return (start, direction);
        }

        /// <summary>Mixes the last shots of 1 to 8 directors, each with its weight. The result has the first's convention and camera.</summary>
        public static Shot Mix(ReadOnlySpan<(Director Director, float Weight)> weighted)
        {
            // One too many is enough for the library to refuse.
            int count = Math.Min(weighted.Length, 9), held = 0;
            void** directors = stackalloc void*[9];
            float* weights = stackalloc float[9];
            var shot = new RawShot { Size = (uint)sizeof(RawShot) };
            Error error;
            try
            {
                for (; held < count; held++)
                {
                    bool isHeld = false;
                    weighted[held].Director.memory.DangerousAddRef(ref isHeld);
                    directors[held] = (void*)weighted[held].Director.memory.DangerousGetHandle();
                    weights[held] = weighted[held].Weight;
                }
                Check(gentlecam_director_mix(directors, weights, (uint)count, &shot, &error), &error);
            }
            finally
            {
                while (held > 0) weighted[--held].Director.memory.DangerousRelease();
            }
            return new Shot(shot, default, weighted[0].Director.Scene);
        }

        /// <summary>One screen for two players' last shots. Once parted, each is <paramref name="reach"/> of the screen off its middle.</summary>
        public static SplitScreen Split(Director first, Director second, float reach = 0.25f)
        {
            RawShot one = new RawShot { Size = (uint)sizeof(RawShot) }, other = one;
            Vector2 normal;
            float parting;
            Error error;
            Check(gentlecam_director_split(first.memory, second.memory, reach, &one, &other, &normal, &parting, &error), &error);
            return new SplitScreen(new Shot(one, default, first.Scene), new Shot(other, default, second.Scene), normal, parting);
        }
    }
}
