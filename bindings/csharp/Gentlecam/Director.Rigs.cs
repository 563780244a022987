#nullable enable
using static Gentlecam.Native;

namespace Gentlecam
{
    public sealed unsafe partial class Director
    {
        private readonly Orbit orbit;
        private readonly Runner runner;

        /// <summary>The orbit to steer, or null unless the live camera, or one just activated, is an orbit.</summary>
        public Orbit? Orbit => Is(RigKind.Orbit) ? orbit : null;

        /// <summary>Likewise the runner.</summary>
        public Runner? Runner => Is(RigKind.Runner) ? runner : null;

        /// <summary>The live runner's guards. Null for another rig, and before the first step.</summary>
        public Guards? Guards
        {
            get
            {
                Error error;
                var raw = new RawGuards { Size = (uint)sizeof(RawGuards) };
                Status status = gentlecam_director_guards(memory, Played.Memory, &raw, &error);
                return Attempt(status, &error, Status.WrongCamera) ? new Guards(raw) : (Guards?)null;
            }
        }

        private bool Is(RigKind wanted)
        {
            Error error;
            RigKind kind;
            Check(gentlecam_director_rig_kind(memory, Played.Memory, &kind, &error), &error);
            return kind == wanted;
        }
    }
}
