#nullable enable
using System;
using static Gentlecam.Native;

namespace Gentlecam
{
    public partial struct AxisSettings
    {
        /// <summary>The defaults are a runner's.</summary>
        public AxisSettings(Law law, float rate = 5, float bindRate = 20) =>
            (Size, Law, Rate, BindRate, View) = (0, law, rate, bindRate, 0);
    }

    /// <summary>Tracks a goal along one axis. A runner is three of them and the rules that choose their states.</summary>
    public sealed unsafe class AxisTracker : IDisposable
    {
        private readonly Block memory = new Block(gentlecam_axis_tracker_size());

        /// <summary>At rest on <paramref name="position"/>.</summary>
        public AxisTracker(float position)
        {
            Error error;
            Check(gentlecam_axis_tracker_init(memory, memory.Size, position, &error), &error);
        }

        /// <summary>Where it is, in world units.</summary>
        public float Position => Read().Position;

        /// <summary>In units per second.</summary>
        public float Velocity => Read().Velocity;

        /// <summary>The state of its last step.</summary>
        public AxisState State => Read().State;

        /// <summary>Moves while the goal travels in a straight line, and returns the new position.</summary>
        public float Step(AxisSettings settings, AxisState state, float goal, float goalVelocity, float dt)
        {
            Error error;
            float position;
            settings.Size = (uint)sizeof(AxisSettings);
            Check(gentlecam_axis_tracker_step(memory, &settings, state, goal, goalVelocity, dt, &position, &error), &error);
            return position;
        }

        /// <summary>Frees its memory now, without waiting for the garbage collector.</summary>
        public void Dispose() => memory.Dispose();

        private AxisTrackerReading Read()
        {
            Error error;
            var reading = new AxisTrackerReading { Size = (uint)sizeof(AxisTrackerReading) };
            Check(gentlecam_axis_tracker_read(memory, &reading, &error), &error);
            return reading;
        }
    }
}
