#nullable enable
using System;

namespace Gentlecam
{
    /// <summary>Names one playing of a cue.</summary>
    public readonly struct CueHandle : IEquatable<CueHandle>
    {
        /// <summary>From a saved <see cref="Bits"/>.</summary>
        public CueHandle(uint bits) => Bits = bits;

        /// <summary>As a number, to save. It is 0 only for the default handle, which is never playing.</summary>
        public uint Bits { get; }

        /// <inheritdoc/>
        public bool Equals(CueHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? other) => other is CueHandle handle && Equals(handle);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether they name the same playing.</summary>
        public static bool operator ==(CueHandle left, CueHandle right) => left.Equals(right);

        /// <summary>Whether they name different playings.</summary>
        public static bool operator !=(CueHandle left, CueHandle right) => !left.Equals(right);
    }

    /// <summary>Something that happened during a step.</summary>
    public readonly struct CameraEvent
    {
        internal CameraEvent(in RawCameraEvent raw, Scene scene) =>
            (Kind, ItemKind, Name, Marker, Handle) =
            (raw.Kind, raw.ItemKind, scene.Name(raw.ItemKind, raw.Id), (int)raw.Marker, new CueHandle(raw.Handle));

        /// <summary>What happened.</summary>
        public EventKind Kind { get; }

        /// <summary>The kind of item that it happened to.</summary>
        public ItemKind ItemKind { get; }

        /// <summary>That item's name.</summary>
        public string Name { get; }

        /// <summary>If the item is a rail, the marker's place among the rail's; else 0.</summary>
        public int Marker { get; }

        /// <summary>The handle of the cue that finished; else the default.</summary>
        public CueHandle Handle { get; }
    }

    /// <summary>A <see cref="CameraEvent"/> by a name that Unity does not have too. One converts to it by itself.</summary>
    public readonly struct GentlecamEvent
    {
        private readonly CameraEvent same;

        private GentlecamEvent(CameraEvent happened) => same = happened;

        /// <summary>The same event.</summary>
        public static implicit operator GentlecamEvent(CameraEvent happened) => new GentlecamEvent(happened);

        /// <inheritdoc cref="CameraEvent.Kind"/>
        public EventKind Kind => same.Kind;

        /// <inheritdoc cref="CameraEvent.ItemKind"/>
        public ItemKind ItemKind => same.ItemKind;

        /// <inheritdoc cref="CameraEvent.Name"/>
        public string Name => same.Name;

        /// <inheritdoc cref="CameraEvent.Marker"/>
        public int Marker => same.Marker;

        /// <inheritdoc cref="CameraEvent.Handle"/>
        public CueHandle Handle => same.Handle;
    }

    /// <summary>An action that is playing, for a debugging display.</summary>
    public readonly struct LiveAction
    {
        internal unsafe LiveAction(RawLiveAction raw, Scene scene)
        {
            (Kind, ItemKind, Name) = (Native.Text(raw.Kind), raw.ItemKind, scene.Name(raw.ItemKind, raw.Id));
            (Marker, Weight, Seconds) = ((int)raw.Marker, raw.Weight, raw.Seconds);
        }

        /// <summary>What kind of action it is, such as <c>shake</c>.</summary>
        public string Kind { get; }

        /// <summary>The kind of item that started it: a zone, a cue or a rail.</summary>
        public ItemKind ItemKind { get; }

        /// <summary>That item's name.</summary>
        public string Name { get; }

        /// <summary>If the item is a rail, the marker's place among the rail's; else 0.</summary>
        public int Marker { get; }

        /// <summary>Its blend times its strength, from 0 to 1.</summary>
        public float Weight { get; }

        /// <summary>The seconds since it started.</summary>
        public float Seconds { get; }
    }

    /// <summary>A runner's guards, as the live actions leave them, for a debugging display.</summary>
    public readonly struct Guards
    {
        internal Guards(in RawGuards raw) => (Bottom, Top, Nearest, Farthest) = (raw.Bottom, raw.Top, raw.Nearest, raw.Farthest);

        /// <summary>The lower height guard, in screen heights from the bottom.</summary>
        public float Bottom { get; }

        /// <summary>The upper height guard, likewise.</summary>
        public float Top { get; }

        /// <summary>The near depth guard, in world units from the camera.</summary>
        public float Nearest { get; }

        /// <summary>The far depth guard, likewise.</summary>
        public float Farthest { get; }
    }
}
