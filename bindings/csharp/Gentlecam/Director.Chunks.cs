#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Gentlecam.Native;

namespace Gentlecam
{
    public sealed unsafe partial class Director
    {
        private Stream? stream;
        /// <summary>What has happened to chunks since the last step.</summary>
        private CameraEvent[] owedEvents = Array.Empty<CameraEvent>();

        internal Scene Played => stream?.Scene ?? Scene;

        /// <summary>
        /// Adds the zones, blocks, rails and rooms of <paramref name="chunk"/> to the level, under a number from 0 to
        /// 65535. The origin is as before any origin shift, in the director's convention. The zones that the subject is
        /// thereby in come first among the next step's <see cref="Events"/>.
        /// </summary>
        public void AddChunk(int number, Scene chunk, double x = 0, double y = 0, double z = 0) =>
            ChangeChunks(1, (own, host, error) =>
            {
                Check(gentlecam_director_add_chunk(memory, own.Scene.Memory, (uint)number, chunk.Memory, x, y, z, host, error), error);
                own.Scene.Memory.Hold(number, own.Chunks[number] = chunk.Memory);
            });

        /// <summary>Takes a chunk out of the level. Its zones are left, its actions end, and the camera glides.</summary>
        public void DropChunk(int number) =>
            ChangeChunks(0, (own, host, error) =>
            {
                Check(gentlecam_director_drop_chunk(memory, own.Scene.Memory, (uint)number, host, error), error);
                own.Chunks.Remove(number);
                own.Scene.Memory.Release(number);
                own.Scene.ForgetChunksNames();
            });

        private delegate void ChunkChange(Stream own, RawHost* host, Error* error);

        private void ChangeChunks(int more, ChunkChange change)
        {
            RefuseIfStepping();
            stream ??= new Stream(Scene, 16, null);
            bool isFull = stream.Chunks.Count + more > stream.Capacity;
            if (isFull || stream.IsShared) stream = stream.Copy(Scene, isFull ? 2 * stream.Capacity : stream.Capacity);
            Error error;
            RawHost host = Callbacks.EventsOnly;
            (Director? outer, int before) = (stepping, eventCount);
            try
            {
                stepping = this;
                change(stream, &host, &error);
                owedEvents = owedEvents.Concat(events.Take(eventCount).Skip(before)).ToArray();
            }
            finally
            {
                (stepping, eventCount) = (outer, before);
            }
        }

        /// <summary>A streamed scene. Directors that are copies share it until one of them changes it.</summary>
        private sealed class Stream
        {
            internal Stream(Scene whole, uint capacity, Stream? from)
            {
                (Scene, Capacity) = (new Scene(whole, capacity, from?.Scene), capacity);
                if (from == null) return;
                foreach ((int number, Block chunk) in from.Chunks) Scene.Memory.Hold(number, Chunks[number] = chunk);
            }

            internal Scene Scene { get; }

            internal uint Capacity { get; }

            internal Dictionary<int, Block> Chunks { get; } = new Dictionary<int, Block>();

            internal bool IsShared { get; set; }

            internal Stream Copy(Scene whole, uint capacity) => new Stream(whole, capacity, this);
        }
    }
}
