#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Gentlecam
{
    /// <summary>A refused call. The object that it was made on is untouched.</summary>
    public sealed class GentlecamException : Exception
    {
        internal GentlecamException(Status status, string field, string message, int? line = null) : base(message) =>
            (Status, Field, Line) = (status, field, line);

        /// <summary>The broad reason.</summary>
        public Status Status { get; }

        /// <summary>The argument, field or key at fault, as C spells it: <c>real_dt</c> or <c>zone.2.fov</c>. It may be empty.</summary>
        public string Field { get; }

        /// <summary>The line of a scene file that is at fault, from 1.</summary>
        public int? Line { get; }
    }

    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_SWITCH || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "gentlecam_c";
#endif

        internal static void Check(Status status, Error* error)
        {
            if (status == Status.Ok) return;
            int? line = error->Line == 0 ? (int?)null : (int)error->Line;
            throw new GentlecamException(status, Text(error->Field), Text(error->Message), line);
        }

        /// <summary>False for the one refusal that comes up in ordinary play; any other throws.</summary>
        internal static bool Attempt(Status status, Error* error, Status ordinary)
        {
            if (status == ordinary) return false;
            Check(status, error);
            return true;
        }

        internal static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        internal static byte[] Terminated(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.Contains('\0')) throw new GentlecamException(Status.Input, name, $"{name} must not hold a NUL");
            return Encoding.UTF8.GetBytes(text + '\0');
        }
    }

    /// <summary>Aligned memory for the library. It is never freed during a call that was given it.</summary>
    internal sealed unsafe class Block : SafeHandle
    {
        private readonly IntPtr allocation;
        private Dictionary<int, Block>? held;

        internal Block(nuint size) : base(IntPtr.Zero, true)
        {
            nuint slack = Native.gentlecam_align() - 1;
            allocation = Marshal.AllocHGlobal(checked((int)(size + slack)));
            SetHandle((IntPtr)(void*)(((nuint)(void*)allocation + slack) & ~slack));
            Size = size;
        }

        private Block() : base(IntPtr.Zero, false) { }

        /// <summary>For a pointer that may be NULL.</summary>
        internal static readonly Block Null = new Block();

        internal nuint Size { get; }

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal void CopyFrom(Block source) => CopyFrom(source, source.Size);

        internal void CopyFrom(Block source, nuint bytes)
        {
            if (IsClosed || source.IsClosed) throw new ObjectDisposedException(nameof(Gentlecam));
            Buffer.MemoryCopy((void*)source.handle, (void*)handle, Size, bytes);
            GC.KeepAlive(source);
            GC.KeepAlive(this);
        }

        /// <summary>Keeps a block that this one points into from being freed, under a number.</summary>
        internal void Hold(int number, Block other)
        {
            bool isHeld = false;
            other.DangerousAddRef(ref isHeld);
            (held ??= new Dictionary<int, Block>())[number] = other;
        }

        internal void Release(int number)
        {
            if (held != null && held.Remove(number, out Block? other)) other.DangerousRelease();
        }

        protected override bool ReleaseHandle()
        {
            if (held != null) foreach (Block other in held.Values) other.DangerousRelease();
            Marshal.FreeHGlobal(allocation);
            return true;
        }
    }
}
