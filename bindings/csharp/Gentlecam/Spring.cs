#nullable enable
using System;
using static Gentlecam.Native;

namespace Gentlecam
{
    public unsafe partial struct Spring
    {
        /// <summary>From the stiffness and the damping.</summary>
        public Spring(float stiffness, float damping)
        {
            Error error;
            Spring spring = default(Spring).Sized;
            Check(gentlecam_spring_init(&spring, stiffness, damping, &error), &error);
            this = spring;
        }

        /// <summary>Soft, and does not overshoot from rest. <c>new Spring()</c> is all zeros, and is refused.</summary>
        public static Spring Default => new Spring(32, 16);

        internal readonly Spring Sized
        {
            get
            {
                Spring spring = this;
                spring.Size = (uint)sizeof(Spring);
                return spring;
            }
        }

        /// <summary>From the natural frequency and the damping ratio, where less than 1 bounces.</summary>
        public static Spring FromFrequency(float hertz, float dampingRatio)
        {
            Error error;
            Spring spring = default(Spring).Sized;
            Check(gentlecam_spring_from_frequency(&spring, hertz, dampingRatio, &error), &error);
            return spring;
        }

        /// <summary>Critically damped, and half way to its goal this long after starting from rest.</summary>
        public static Spring FromHalfLife(float seconds)
        {
            Error error;
            Spring spring = default(Spring).Sized;
            Check(gentlecam_spring_from_half_life(&spring, seconds, &error), &error);
            return spring;
        }

        /// <summary>
        /// The softest critically damped spring that, starting <paramref name="error"/> away from its goal,
        /// stays within <paramref name="tolerance"/> of it from <paramref name="seconds"/> on.
        /// </summary>
        public static Spring FromDeadline(float seconds, float tolerance, float error, float velocity = 0)
        {
            Error refusal;
            Spring spring = default(Spring).Sized;
            Check(gentlecam_spring_from_deadline(&spring, seconds, tolerance, error, velocity, &refusal), &refusal);
            return spring;
        }

        /// <summary>
        /// Moves many values, to the same bits as tweens would and several times faster. An offset is a value
        /// minus its goal; a vector takes one place for each component.
        /// </summary>
        public readonly void StepAll(Span<float> offsets, Span<float> velocities, float dt)
        {
            if (velocities.Length != offsets.Length)
                throw new GentlecamException(Status.Input, "velocities", "velocities must be as many as the offsets");
            Error error;
            Spring spring = Sized;
            fixed (float* first = offsets, speeds = velocities)
                Check(gentlecam_spring_step_all(&spring, first, speeds, (nuint)offsets.Length, dt, &error), &error);
        }
    }
}
