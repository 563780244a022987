#nullable enable
using static Gentlecam.Native;

namespace Gentlecam
{
    public sealed unsafe partial class Director
    {
        /// <summary>
        /// From now on it keeps its last steps, and the calls between them, in so many bytes; 0 stops it. The default holds ten
        /// seconds of ordinary play. A load, a rollback, a switch of scene or a change of chunks starts the recording again.
        /// </summary>
        public void StartRecording(int bytes = 32768)
        {
            if (bytes != 0 && bytes < 1024) throw new GentlecamException(Status.Capacity, "bytes", "bytes must be 0, or at least 1024");
            // Reading refuses a director that is in the middle of a step.
            _ = Trauma;
            Block old = memory, next = new Block(bytes == 0 ? gentlecam_director_size() : gentlecam_director_recording_size((nuint)bytes));
            next.CopyFrom(old, gentlecam_director_size());
            memory = next;
            old.Dispose();
            RecordInOwnMemory();
        }

        /// <summary>The recording, as a file that the <c>gentlecam</c> command replays.</summary>
        public byte[] SaveRecording()
        {
            Error error;
            nuint length;
            Check(gentlecam_director_save_recording(memory, Played.Memory, null, 0, &length, &error), &error);
            var file = new byte[length];
            fixed (byte* bytes = file)
                Check(gentlecam_director_save_recording(memory, Played.Memory, bytes, length, &length, &error), &error);
            return file;
        }

        /// <summary>After a copy, which says nothing true of the memory behind it.</summary>
        private void RecordInOwnMemory()
        {
            Error error;
            Check(gentlecam_director_start_recording(memory, memory.Size > gentlecam_director_size() ? memory.Size : 0, &error), &error);
        }
    }
}
