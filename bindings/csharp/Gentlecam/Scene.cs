#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Text;
using static Gentlecam.Native;

namespace Gentlecam
{
    /// <summary>Cameras and a level, checked and ready to play. It never changes, and directors may share it.</summary>
    public sealed unsafe class Scene : IDisposable
    {
        private readonly string[][] names = new string[(int)ItemKind.Room + 1][];
        /// <summary>Those of a chunk's items and a camera's own rooms, once they have been asked for.</summary>
        private readonly ConcurrentDictionary<(ItemKind, uint), string> otherNames = new ConcurrentDictionary<(ItemKind, uint), string>();

        /// <summary>Checks the settings and builds a scene, which no longer needs them.</summary>
        public Scene(SceneSettings settings)
        {
            Error error;
            nuint size;
            Check(gentlecam_scene_size(settings.Memory, &size, &error), &error);
            Memory = new Block(size);
            Check(gentlecam_scene_init(Memory, size, settings.Memory, &error), &error);
            for (ItemKind kind = ItemKind.Zone; kind <= ItemKind.Room; kind++) names[(int)kind] = ReadNames(kind);
        }

        /// <summary>A streamed scene over <paramref name="whole"/>, with the chunks of <paramref name="from"/>.</summary>
        internal Scene(Scene whole, uint capacity, Scene? from)
        {
            Error error;
            (names, Memory) = (whole.names, new Block(gentlecam_scene_streamed_size(capacity)));
            Check(gentlecam_scene_init_streamed(Memory, Memory.Size, whole.Memory, capacity, from?.Memory ?? Block.Null, &error), &error);
            Memory.Hold(-1, whole.Memory);
        }

        internal Block Memory { get; }

        /// <summary>Reads the text of a scene file. <paramref name="fileName"/> is for messages.</summary>
        public static Scene FromToml(string toml, string fileName = "scene.toml") =>
            FromToml(Encoding.UTF8.GetBytes(toml), fileName);

        /// <summary>Reads the bytes of a scene file. <paramref name="fileName"/> is for messages.</summary>
        public static Scene FromToml(ReadOnlySpan<byte> toml, string fileName = "scene.toml")
        {
            using SceneSettings settings = SceneSettings.FromToml(toml, fileName);
            return new Scene(settings);
        }

        /// <summary>The names of the items of one kind, in the order of their ids.</summary>
        public IReadOnlyList<string> Names(ItemKind kind) => Array.AsReadOnly(NamesOf(kind));

        /// <summary>Frees its memory now, without waiting for the garbage collector.</summary>
        public void Dispose() => Memory.Dispose();

        internal string Name(ItemKind kind, uint id)
        {
            if (id < names[(int)kind].Length) return names[(int)kind][id];
            return otherNames.TryGetValue((kind, id), out string? name) ? name : otherNames[(kind, id)] = ReadName(kind, id);
        }

        internal void ForgetChunksNames() => otherNames.Clear();

        internal uint Id(ItemKind kind, string name)
        {
            int id = Array.IndexOf(NamesOf(kind), name);
            if (id >= 0) return (uint)id;
            string word = kind.ToString().ToLowerInvariant();
            throw new GentlecamException(Status.Input, word, $"the scene has no {word} named \"{name}\"");
        }

        private string[] NamesOf(ItemKind kind) =>
            kind >= ItemKind.Zone && kind <= ItemKind.Room ? names[(int)kind] : Array.Empty<string>();

        private string[] ReadNames(ItemKind kind)
        {
            Error error;
            uint count;
            Check(gentlecam_scene_count(Memory, kind, &count, &error), &error);
            var read = new string[count];
            for (uint id = 0; id < count; id++) read[id] = ReadName(kind, id);
            return read;
        }

        private string ReadName(ItemKind kind, uint id)
        {
            Error error;
            byte* name;
            nuint length;
            Check(gentlecam_scene_name(Memory, kind, id, &name, &length, &error), &error);
            string read = Encoding.UTF8.GetString(name, (int)length);
            GC.KeepAlive(Memory);
            return read;
        }
    }
}
