#nullable enable
using System;
using System.Numerics;
using static Gentlecam.Native;

namespace Gentlecam
{
    /// <summary>A value that a <see cref="Spring"/> moves to a goal. Its velocity stays continuous.</summary>
    public abstract unsafe class Tween<TValue, TVelocity> : IDisposable
        where TValue : unmanaged
        where TVelocity : unmanaged
    {
        private readonly Block memory = new Block(gentlecam_tween_size());

        private protected Tween(TweenKind kind, TValue value)
        {
            Error error;
            Vector4 packed = Pack(value);
            Check(gentlecam_tween_init(memory, memory.Size, kind, &packed, &error), &error);
        }

        /// <summary>Where it is.</summary>
        public TValue Value => Unpack<TValue>(Read().Value);

        /// <summary>Where it is going.</summary>
        public TValue Goal => Unpack<TValue>(Read().Goal);

        /// <summary>Its change per second.</summary>
        public TVelocity Velocity => Unpack<TVelocity>(Read().Velocity);

        /// <summary>Whether the last step brought it within the spring's tolerance for good. Once for each move.</summary>
        public bool JustArrived => Read().JustArrived != 0;

        /// <summary>Starts a move to a new goal.</summary>
        public void SetGoal(TValue goal)
        {
            Error error;
            Vector4 packed = Pack(goal);
            Check(gentlecam_tween_set_goal(memory, &packed, &error), &error);
        }

        /// <summary>Adds to its velocity.</summary>
        public void AddVelocity(TVelocity velocity)
        {
            Error error;
            Vector4 packed = Pack(velocity);
            Check(gentlecam_tween_add_velocity(memory, &packed, &error), &error);
        }

        /// <summary>Moves it for <paramref name="dt"/> seconds towards its goal, and returns the new value.</summary>
        public TValue Step(in Spring spring, float dt)
        {
            Error error;
            Spring sized = spring.Sized;
            Vector4 value;
            Check(gentlecam_tween_step(memory, &sized, dt, &value, &error), &error);
            return Unpack<TValue>(value);
        }

        /// <summary>Moves it after a goal that travels in a straight line, and returns the new value.</summary>
        public TValue Follow(in Spring spring, TValue goal, TVelocity goalVelocity, float dt)
        {
            Error error;
            Spring sized = spring.Sized;
            Vector4 end = Pack(goal), velocity = Pack(goalVelocity), value;
            Check(gentlecam_tween_follow(memory, &sized, &end, &velocity, dt, &value, &error), &error);
            return Unpack<TValue>(value);
        }

        /// <summary>Frees its memory now, without waiting for the garbage collector.</summary>
        public void Dispose() => memory.Dispose();

        // Each type is up to four floats, which travel in a vector's first fields.
        private static Vector4 Pack<T>(T value) where T : unmanaged
        {
            Vector4 packed = default;
            *(T*)&packed = value;
            return packed;
        }

        private static T Unpack<T>(Vector4 packed) where T : unmanaged => *(T*)&packed;

        private TweenReading Read()
        {
            Error error;
            var reading = new TweenReading { Size = (uint)sizeof(TweenReading) };
            Check(gentlecam_tween_read(memory, &reading, &error), &error);
            return reading;
        }
    }

    /// <summary>A tween of a number.</summary>
    public sealed class FloatTween : Tween<float, float>
    {
        /// <summary>At rest on <paramref name="value"/>.</summary>
        public FloatTween(float value) : base(TweenKind.Scalar, value) { }
    }

    /// <summary>A tween of a 2D vector.</summary>
    public sealed class Vector2Tween : Tween<Vector2, Vector2>
    {
        /// <summary>At rest on <paramref name="value"/>.</summary>
        public Vector2Tween(Vector2 value) : base(TweenKind.Vec2, value) { }
    }

    /// <summary>A tween of a 3D vector.</summary>
    public sealed class Vector3Tween : Tween<Vector3, Vector3>
    {
        /// <summary>At rest on <paramref name="value"/>.</summary>
        public Vector3Tween(Vector3 value) : base(TweenKind.Vec3, value) { }
    }

    /// <summary>A tween of an angle, which turns the short way and stays within half a turn of zero.</summary>
    public sealed class AngleTween : Tween<float, float>
    {
        /// <summary>At rest on <paramref name="radians"/>.</summary>
        public AngleTween(float radians) : base(TweenKind.Angle, radians) { }
    }

    /// <summary>A tween of a rotation. Its velocity is a vector along the axis, in radians per second.</summary>
    public sealed class RotationTween : Tween<Quaternion, Vector3>
    {
        /// <summary>At rest on a unit quaternion.</summary>
        public RotationTween(Quaternion value) : base(TweenKind.Rotation, value) { }
    }
}
