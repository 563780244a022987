#nullable enable
using System;
using System.Numerics;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Gentlecam.Native;

namespace Gentlecam
{
    public sealed unsafe partial class Director
    {
        [ThreadStatic] private static Director? stepping;
        private bool isStepping;
        private Host? host;
        private CameraEvent[] events = new CameraEvent[32];
        private int eventCount;
        private ExceptionDispatchInfo? thrown;

        /// <summary>What happened in the last step, and to chunks just before it, in order, also if its host threw. The next step overwrites it.</summary>
        public ReadOnlySpan<CameraEvent> Events => events.AsSpan(0, eventCount);

        /// <summary>Moves the camera through one frame, without allocating.</summary>
        /// <param name="input">What is filmed and what the player did, or just a <see cref="Subject"/>.</param>
        /// <param name="frame">The time that has passed, or just its seconds.</param>
        /// <param name="host">The game's walls and effects.</param>
        public Shot Step(in CameraInput input, in Frame frame, Host? host = null)
        {
            RefuseIfStepping();
            var given = new Input(input, frame);
            var shot = new RawShot { Size = (uint)sizeof(RawShot) };
            var overlay = new RawOverlay { Size = (uint)sizeof(RawOverlay) };
            RawHost callbacks = host == null ? Callbacks.EventsOnly : Callbacks.All;
            Error error;
            Director? outer = stepping;
            // A host may dispose of the director, whose overlay is read afterwards.
            bool isHeld = false;
            memory.DangerousAddRef(ref isHeld);
            (stepping, isStepping, this.host, eventCount, thrown) = (this, true, host, 0, null);
            try
            {
                foreach (CameraEvent owed in owedEvents) Note(owed);
                owedEvents = Array.Empty<CameraEvent>();
                fixed (Member* first = input.Members.Span)
                fixed (Vector3* future = input.Future.Span)
                fixed (NumberedTarget* targets = input.Targets.Span)
                {
                    given.Members = first;
                    given.Future = future;
                    given.Targets = targets;
                    Check(gentlecam_director_step(memory, Played.Memory, &given, &callbacks, &shot, &error), &error);
                }
                if (shot.HasOverlay != 0) Check(gentlecam_director_overlay(memory, &overlay, &error), &error);
            }
            finally
            {
                (stepping, isStepping, this.host) = (outer, false, null);
                memory.DangerousRelease();
            }
            thrown?.Throw();
            return new Shot(shot, overlay, Scene);
        }

        private void RefuseIfStepping()
        {
            if (isStepping)
                throw new GentlecamException(Status.Busy, "director", "director must not be used from a callback of its own step");
        }

        private void Note(in CameraEvent happened)
        {
            if (eventCount == events.Length) Array.Resize(ref events, 2 * eventCount);
            events[eventCount++] = happened;
        }

        // Ahead-of-time compilers can only call back into static methods, and no exception may cross native code.
        private static class Callbacks
        {
            [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
            private delegate void EventCallback(void* user, RawCameraEvent* raw);

            [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
            private delegate uint SphereCastCallback(void* user, Vector3* from, Vector3* to, float radius, float* distance);

            [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
            private delegate void CustomCallback(void* user, uint tag, float weight);

            [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
            private delegate void AdjustCallback(void* user, Stage stage, Pose* pose);

            internal static readonly RawHost All = new RawHost
            {
                Size = (uint)sizeof(RawHost),
                Event = Pin<EventCallback>(OnEvent),
                SphereCast = Pin<SphereCastCallback>(OnSphereCast),
                Custom = Pin<CustomCallback>(OnCustom),
                Adjust = Pin<AdjustCallback>(OnAdjust),
            };

            internal static readonly RawHost EventsOnly = new RawHost { Size = All.Size, Event = All.Event };

            private static IntPtr Pin<T>(T callback) where T : Delegate
            {
                GCHandle.Alloc(callback);
                return Marshal.GetFunctionPointerForDelegate(callback);
            }

            private static void Keep(Exception exception) => stepping!.thrown ??= ExceptionDispatchInfo.Capture(exception);

            [MonoPInvokeCallback(typeof(EventCallback))]
            private static void OnEvent(void* user, RawCameraEvent* raw)
            {
                stepping!.Note(new CameraEvent(*raw, stepping.Played));
            }

            [MonoPInvokeCallback(typeof(SphereCastCallback))]
            private static uint OnSphereCast(void* user, Vector3* from, Vector3* to, float radius, float* distance)
            {
                // NaN, if the game throws, keeps the camera as far in as it was.
                float? hit = float.NaN;
                try { hit = stepping!.host!.SphereCast(*from, *to, radius); }
                catch (Exception exception) { Keep(exception); }
                *distance = hit.GetValueOrDefault();
                return hit.HasValue ? 1u : 0u;
            }

            [MonoPInvokeCallback(typeof(CustomCallback))]
            private static void OnCustom(void* user, uint tag, float weight)
            {
                try { stepping!.host!.Custom(tag, weight); }
                catch (Exception exception) { Keep(exception); }
            }

            [MonoPInvokeCallback(typeof(AdjustCallback))]
            private static void OnAdjust(void* user, Stage stage, Pose* pose)
            {
                try { *pose = stepping!.host!.Adjust(stage, *pose); }
                catch (Exception exception) { Keep(exception); }
            }
        }

        // IL2CPP knows this attribute by its name alone.
        [AttributeUsage(AttributeTargets.Method)]
        private sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) => _ = type;
        }
    }
}
