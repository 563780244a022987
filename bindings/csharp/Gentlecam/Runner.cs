#nullable enable
using System.Numerics;
using static Gentlecam.Native;

namespace Gentlecam
{
    /// <summary>
    /// Steers a director's live camera while that is a runner. If it is kept while another kind of camera is live, its
    /// calls do nothing and return false.
    /// </summary>
    public sealed unsafe class Runner
    {
        private readonly Director director;

        internal Runner(Director director) => this.director = director;

        /// <summary>Freezes an axis of the live runner where its glide would end.</summary>
        public bool Lock(Axis axis)
        {
            Error error;
            Status status = gentlecam_runner_lock(director.Memory, director.Played.Memory, axis, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Sends the live runner's focus to <paramref name="value"/> along an axis, and holds it there.</summary>
        public bool LockAt(Axis axis, float value)
        {
            Error error;
            Status status = gentlecam_runner_lock_at(director.Memory, director.Played.Memory, axis, value, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Releases an axis, which then catches up with the subject.</summary>
        public bool Unlock(Axis axis)
        {
            Error error;
            Status status = gentlecam_runner_unlock(director.Memory, director.Played.Memory, axis, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Puts the live runner at a pose and leaves it to the game. Call it whenever the pose changes.</summary>
        public bool TakeOver(Pose pose)
        {
            Error error;
            Status status = gentlecam_runner_take_over(director.Memory, director.Played.Memory, &pose, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }

        /// <summary>Resumes tracking from the last pose given and from a velocity, in units per second.</summary>
        public bool HandBack(Vector3 velocity = default)
        {
            Error error;
            Status status = gentlecam_runner_hand_back(director.Memory, director.Played.Memory, &velocity, &error);
            return Attempt(status, &error, Status.WrongCamera);
        }
    }
}
