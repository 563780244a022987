#nullable enable
using static Gentlecam.Native;

namespace Gentlecam
{
    /// <summary>
    /// Steers a director's live camera while that is an orbit. If it is kept while another kind of camera is live, its
    /// calls do nothing and return false.
    /// </summary>
    public sealed unsafe class Orbit
    {
        private readonly Director director;

        internal Orbit(Director director) => this.director = director;

        /// <summary>Gives a channel of the live orbit a goal. An angle is reached the short way.</summary>
        public bool SetGoal(Channel channel, float goal)
        {
            Error error;
            Status status = gentlecam_orbit_set_goal(director.Memory, director.Played.Memory, channel, goal, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Moves a channel's goal. An angle turns all the way, even by several turns.</summary>
        public bool MoveGoal(Channel channel, float amount)
        {
            Error error;
            Status status = gentlecam_orbit_move_goal(director.Memory, director.Played.Memory, channel, amount, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Turns the live orbit at once to the heading and pitch of a pose, which become its goals.</summary>
        public bool Seed(Pose pose)
        {
            Error error;
            Status status = gentlecam_orbit_seed(director.Memory, director.Played.Memory, &pose, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Gives a channel back to the scene.</summary>
        public bool ResetGoal(Channel channel)
        {
            Error error;
            Status status = gentlecam_orbit_reset_goal(director.Memory, director.Played.Memory, channel, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Where a channel of the live orbit is now; null if none is. A camera goes live when it is stepped or steered.</summary>
        public float? Value(Channel channel)
        {
            Error error;
            float value;
            Status status = gentlecam_orbit_value(director.Memory, channel, &value, &error);
            return Attempt(status, &error, Status.WrongCamera) ? value : (float?)null;
        }

        /// <summary>Likewise its goal. The scene's goals count from the first step on.</summary>
        public float? Goal(Channel channel)
        {
            Error error;
            float goal;
            Status status = gentlecam_orbit_goal(director.Memory, channel, &goal, &error);
            return Attempt(status, &error, Status.WrongCamera) ? goal : (float?)null;
        }
    }
}
