#nullable enable
using System;
using System.Numerics;

namespace Gentlecam
{
    /// <summary>What is filmed, as it is at the end of a step, in the engine's axes and units.</summary>
    public struct Subject
    {
        /// <summary>On the ground at <paramref name="position"/>.</summary>
        public Subject(Vector3 position) : this() => Position = position;

        /// <summary>Where it is.</summary>
        public Vector3 Position { get; set; }

        /// <summary>What it is doing, by which a camera tells a hop from a climb.</summary>
        public Motion Motion { get; set; }

        /// <summary>In units per second of game time. Without it the velocity is estimated, about 50 ms late.</summary>
        public Vector3? Velocity { get; set; }

        /// <summary>Where the rope's end would rest, for <see cref="Motion.Hang"/>.</summary>
        public Vector3? Anchor { get; set; }

        /// <summary>The way that it faces, of any length, for look-ahead and recentring.</summary>
        public Vector3? Facing { get; set; }

        /// <summary>The direction of the track, of any length, for an action that follows it.</summary>
        public Vector3? Tangent { get; set; }

        /// <summary>Its own up, of any length. One of no length keeps the last.</summary>
        public Vector3? Up { get; set; }

        /// <summary>The velocity of what it rides, at its place, in units per second of game time.</summary>
        public Vector3? CarrierVelocity { get; set; }

        /// <summary>The angular velocity of that in radians a second, as the engine's own physics gives it.</summary>
        public Vector3? CarrierSpin { get; set; }
    }

    /// <summary>The time that one step covers. A <c>float</c> of seconds converts to it.</summary>
    public struct Frame
    {
        /// <summary>A step of <paramref name="dt"/> seconds of game time. 0 is a pause.</summary>
        public Frame(float dt) : this() => Dt = dt;

        /// <summary>Seconds of game time.</summary>
        public float Dt { get; set; }

        /// <summary>Seconds on the wall clock, when the game is slowed or paused.</summary>
        public float? RealDt { get; set; }

        /// <summary>The screen's width over its height, in place of the lens's own.</summary>
        public float? Aspect { get; set; }

        /// <summary>A step of <paramref name="dt"/> seconds.</summary>
        public static implicit operator Frame(float dt) => new Frame(dt);
    }

    // Not `Input`, which would make Unity's and Godot's ambiguous in every file that uses both namespaces.
    /// <summary>The subject of one step, with any further subjects and what the player did. A subject converts to it.</summary>
    public struct CameraInput
    {
        /// <summary>The subject alone.</summary>
        public CameraInput(Subject subject) : this() => Subject = subject;

        /// <summary>What is filmed. It sets off the zones and blocks.</summary>
        public Subject Subject { get; set; }

        /// <summary>Up to 64 things for a group to keep in view. List the subject too.</summary>
        public ReadOnlyMemory<Member> Members { get; set; }

        /// <summary>For a camera with foresight: up to 128 places where the subject will be, ending before the next cut.</summary>
        public ReadOnlyMemory<Vector3> Future { get; set; }

        /// <summary>The seconds of game time to the first of those, and between each and the next.</summary>
        public float FutureSpacing { get; set; }

        /// <summary>Up to 64 targets that there are in this step, to follow, look at or lock on to.</summary>
        public ReadOnlyMemory<NumberedTarget> Targets { get; set; }

        /// <summary>How fast the game is turning an orbit's goals for its azimuth, elevation and roll, in radians a second.</summary>
        public Vector3? GoalVelocity { get; set; }

        /// <summary>How far the player looks about, right and up, each from -1 to 1, for a camera with a <c>look_reach</c>.</summary>
        public Vector2 Look { get; set; }

        /// <summary>For a map: the stick or the keys that pan it, right and up, each from -1 to 1.</summary>
        public Vector2 Pan { get; set; }

        /// <summary>For a map: where the pointer is on screen, from 0 to 1 from the bottom left.</summary>
        public Vector2? Cursor { get; set; }

        /// <summary>With that: whether it grabs the ground.</summary>
        public bool IsGrabbing { get; set; }

        /// <summary>For a map: the distance between two fingers, over that in the step before.</summary>
        public float? Pinch { get; set; }

        /// <summary>How far the pointer was dragged, in pixels, right and up in every convention.</summary>
        public Vector2 Drag { get; set; }

        /// <summary>The stick's tilt, right and up, each from -1 to 1, with its dead zone removed unless the camera has a <c>stick</c> table.</summary>
        public Vector2 Stick { get; set; }

        /// <summary>How far to zoom in, in notches of a wheel.</summary>
        public float Zoom { get; set; }

        /// <summary>The subject alone.</summary>
        public static implicit operator CameraInput(Subject subject) => new CameraInput(subject);
    }

    public partial struct Member
    {
        /// <summary>A ball to keep in view.</summary>
        public Member(Vector3 position, float radius = 0, float weight = 1) =>
            (Position, Radius, Weight) = (position, radius, weight);
    }

    public partial struct NumberedTarget
    {
        /// <summary>The target that the scene calls <paramref name="number"/>.</summary>
        public NumberedTarget(uint number, Vector3 position) => (Number, Position) = (number, position);
    }

    public partial struct Pose
    {
        /// <summary>From a position and a unit quaternion.</summary>
        public Pose(Vector3 position, Quaternion rotation) => (Position, Rotation) = (position, rotation);
    }

    internal unsafe partial struct Input
    {
        internal Input(in CameraInput input, in Frame frame) : this()
        {
            Subject subject = input.Subject;
            (MemberCount, MemberSize) = ((uint)input.Members.Length, (uint)sizeof(Member));
            (FutureCount, FutureSpacing) = ((uint)input.Future.Length, input.FutureSpacing);
            (Size, Position, Motion) = ((uint)sizeof(Input), subject.Position, subject.Motion);
            Velocity = Given(subject.Velocity, Has.Velocity);
            Anchor = Given(subject.Anchor, Has.Anchor);
            Facing = Given(subject.Facing, Has.Facing);
            Tangent = Given(subject.Tangent, Has.Tangent);
            Up = Given(subject.Up, Has.Up);
            CarrierVelocity = Given(subject.CarrierVelocity, Has.Carrier);
            CarrierSpin = Given(subject.CarrierSpin, Has.Carrier);
            (TargetCount, GoalVelocity) = ((uint)input.Targets.Length, Given(input.GoalVelocity, Has.GoalVelocity));
            (Dt, RealDt, Aspect) = (frame.Dt, Given(frame.RealDt, Has.RealDt), frame.Aspect ?? 0);
            (Drag, Stick, Zoom, Look) = (input.Drag, input.Stick, input.Zoom, input.Look);
            (Pan, Cursor, IsGrabbing, Pinch) = (input.Pan, Given(input.Cursor, Has.Cursor), input.IsGrabbing ? 1u : 0, input.Pinch ?? 0);
        }

        private T Given<T>(T? value, Has bit) where T : struct
        {
            if (value.HasValue) Has |= bit;
            return value.GetValueOrDefault();
        }
    }
}
