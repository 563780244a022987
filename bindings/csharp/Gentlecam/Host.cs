#nullable enable
using System.Numerics;

namespace Gentlecam
{
    /// <summary>
    /// The game's side of a step; override what you need. A method cannot call the director that is stepping. If
    /// one throws, the step is completed without it and then throws the same.
    /// </summary>
    public abstract class Host
    {
        /// <summary>
        /// How far a ball can move from one point towards another; null if all the way. A camera with walls asks
        /// at most 8 times in a step, and one with occlusion twice.
        /// </summary>
        public virtual float? SphereCast(Vector3 from, Vector3 to, float radius) => null;

        /// <summary>Receives the tag and weight of each live custom action, before <see cref="Adjust"/>.</summary>
        public virtual void Custom(uint tag, float weight) { }

        /// <summary>Adds the game's own effect. It is called at both stages, so act on one. It never reaches the tracking.</summary>
        public virtual Pose Adjust(Stage stage, Pose pose) => pose;
    }
}
