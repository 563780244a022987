#nullable enable
using System.Numerics;

namespace Gentlecam
{
    /// <summary>The camera for one frame, in the engine's axes.</summary>
    public readonly struct Shot
    {
        internal unsafe Shot(RawShot raw, in RawOverlay overlay, Scene scene) : this()
        {
            (Pose, SteadyPose, Focus) = (raw.Pose, raw.SteadyPose, raw.Focus);
            (Fov, OrthoHeight, Aspect, TimeScale) = (raw.Fov, raw.OrthoHeight, raw.Aspect, raw.TimeScale);
            (PixelRemainder, Camera) = (raw.PixelRemainder, scene.Name(ItemKind.Camera, raw.Camera));
            (Reasons, Closeness) = (raw.Reasons, raw.Closeness);
            var states = (AxisState*)raw.AxisStates;
            if (raw.HasAxisStates != 0) AxisStates = (states[0], states[1], states[2]);
            if (raw.HasOverlay != 0) Overlay = new Overlay(overlay);
        }

        /// <summary>The final pose: the one to draw with.</summary>
        public Pose Pose { get; }

        /// <summary>The pose before shake, impacts and pixel snapping: the one to aim and cull with.</summary>
        public Pose SteadyPose { get; }

        /// <summary>The point that the camera tracks.</summary>
        public Vector3 Focus { get; }

        /// <summary>The field of view in radians: horizontal for Unreal, else vertical. 0 if orthographic.</summary>
        public float Fov { get; }

        /// <summary>The height of the view in world units. 0 unless orthographic.</summary>
        public float OrthoHeight { get; }

        /// <summary>The screen's width over its height.</summary>
        public float Aspect { get; }

        /// <summary>The speed at which the game should run: 1 unless bullet time is on.</summary>
        public float TimeScale { get; }

        /// <summary>What pixel snapping took off the position, in pixels, right and up in every convention.</summary>
        public Vector2 PixelRemainder { get; }

        /// <summary>The name of the camera that is live, or being blended to.</summary>
        public string Camera { get; }

        /// <summary>The states of a runner's trackers. Null for other rigs.</summary>
        public (AxisState X, AxisState Y, AxisState Z)? AxisStates { get; }

        /// <summary>The overlay of the highest priority, if one is live.</summary>
        public Overlay? Overlay { get; }

        /// <summary>What held or moved it beyond plain tracking.</summary>
        public Reasons Reasons { get; }

        /// <summary>How near a wall has forced the camera: 0 at its own distance, and 1 at the subject's head.</summary>
        public float Closeness { get; }
    }

    /// <summary>A screen distortion patch for the engine to draw.</summary>
    public readonly struct Overlay
    {
        internal Overlay(in RawOverlay raw) => (Patch, Centre, Size, Strength) = (raw.Patch, raw.Centre, raw.Diameter, raw.Strength);

        /// <summary>Which of the game's patches.</summary>
        public uint Patch { get; }

        /// <summary>Its centre on screen, from 0 to 1 from the bottom left.</summary>
        public Vector2 Centre { get; }

        /// <summary>Its diameter, in screen heights.</summary>
        public float Size { get; }

        /// <summary>How strongly to draw it, with the action's blend included.</summary>
        public float Strength { get; }
    }
}
