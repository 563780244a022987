#nullable enable
using System;
using System.Text;
using static Gentlecam.Native;

namespace Gentlecam
{
    /// <summary>
    /// The keys and values that a <see cref="Scene"/> is built from: those of a scene file, in the same units.
    /// A key is a path, such as <c>runner.distance</c> or <c>zone.2.shake.radius</c>. Tables on the way are
    /// made, and an index equal to a list's length appends to it.
    /// </summary>
    public sealed unsafe class SceneSettings : IDisposable
    {
        private const int FirstSize = 4096;
        private const int LargestSize = 1 << 28;

        private delegate Status Change(byte* key, Error* error);

        /// <summary>No keys at all.</summary>
        public SceneSettings() : this(new Block(FirstSize))
        {
            Error error;
            Check(gentlecam_scene_settings_init(Memory, Memory.Size, &error), &error);
        }

        private SceneSettings(Block memory) => Memory = memory;

        internal Block Memory { get; private set; }

        /// <summary>Reads the text of a scene file. <paramref name="fileName"/> is for messages.</summary>
        public static SceneSettings FromToml(string toml, string fileName = "scene.toml") =>
            FromToml(Encoding.UTF8.GetBytes(toml), fileName);

        /// <summary>Reads the bytes of a scene file. <paramref name="fileName"/> is for messages.</summary>
        public static SceneSettings FromToml(ReadOnlySpan<byte> toml, string fileName = "scene.toml")
        {
            fixed (byte* bytes = toml, name = Terminated(fileName, nameof(fileName)))
            {
                for (nuint size = (nuint)(FirstSize + toml.Length); ;)
                {
                    Error error;
                    var memory = new Block(size);
                    Status status = gentlecam_scene_settings_parse(memory, size, bytes, (nuint)toml.Length, name, &size, &error);
                    if (status == Status.Ok) return new SceneSettings(memory);
                    memory.Dispose();
                    if (size <= memory.Size) Check(status, &error);
                }
            }
        }

        /// <summary>Sets a number, or a curve that is constant.</summary>
        public SceneSettings Set(string key, double value) =>
            Apply(key, (path, error) => gentlecam_scene_settings_set_number(Memory, path, value, error));

        /// <summary>Sets true or false.</summary>
        public SceneSettings Set(string key, bool value) =>
            Apply(key, (path, error) => gentlecam_scene_settings_set_bool(Memory, path, value ? 1u : 0u, error));

        /// <summary>Sets a name, or a choice such as <c>direct</c>.</summary>
        public SceneSettings Set(string key, string value) => Apply(key, (path, error) =>
        {
            fixed (byte* text = Terminated(value, nameof(value)))
                return gentlecam_scene_settings_set_text(Memory, path, text, error);
        });

        /// <summary>Sets a vector or a range. An empty array makes an empty list, to append to.</summary>
        public SceneSettings Set(string key, float[] values) => Apply(key, (path, error) =>
        {
            fixed (float* numbers = values)
                return gentlecam_scene_settings_set_numbers(Memory, path, numbers, (nuint)values.Length, error);
        });

        /// <summary>Sets a list of rows: a curve's keys, a rail's points or a polygon.</summary>
        public SceneSettings Set(string key, float[,] rows) => Apply(key, (path, error) =>
        {
            fixed (float* numbers = rows)
                return gentlecam_scene_settings_set_rows(Memory, path, numbers, (nuint)rows.Length, (nuint)rows.GetLength(1), error);
        });

        /// <summary>Sets an empty table, which switches a rig or a feature on with its defaults.</summary>
        public SceneSettings SetTable(string key) =>
            Apply(key, (path, error) => gentlecam_scene_settings_set_table(Memory, path, error));

        /// <summary>Takes a key away, with all that it holds.</summary>
        public SceneSettings Remove(string key) =>
            Apply(key, (path, error) => gentlecam_scene_settings_remove(Memory, path, error));

        /// <summary>Frees its memory now, without waiting for the garbage collector.</summary>
        public void Dispose() => Memory.Dispose();

        private SceneSettings Apply(string key, Change change)
        {
            Error error;
            Status status;
            fixed (byte* path = Terminated(key, nameof(key)))
            {
                while ((status = change(path, &error)) == Status.Capacity && Memory.Size < LargestSize) Grow();
            }
            Check(status, &error);
            return this;
        }

        private void Grow()
        {
            Error error;
            var larger = new Block(2 * Memory.Size);
            Check(gentlecam_scene_settings_copy(larger, larger.Size, Memory, &error), &error);
            Memory.Dispose();
            Memory = larger;
        }
    }
}
