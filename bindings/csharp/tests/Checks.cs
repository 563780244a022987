using System.Numerics;
using System.Runtime.CompilerServices;
using Gentlecam;

/// <summary>What the wrapper adds to the C interface.</summary>
static class Checks
{
    public static void RunAll(byte[] toml)
    {
        using Scene scene = Scene.FromToml(toml);
        AStepAllocatesNothing(scene);
        KeysGiveTheSameSceneAsAFile();
        APresetWithForesightSetsOffBeforeItsSubject();
        TheThirdPersonPresetTakesItsInputs();
        ChunksAreFilmedInAYDownWorld();
        AMapIsMovedAndTwoViewsAreMixedAndSplit();
        ARecordingStartsInMidPlayAndOutlastsACopy();
        SettingsAndEventsGrow();
        RefusalsNameTheirCause(scene);
        CallbacksCannotBreakTheStep(scene);
        SteeringAnotherKindOfCameraDoesNothing(scene);
        Console.WriteLine("The C# checks pass");
    }

    static void Check(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
    {
        if (!holds) throw new Exception($"Not true: {claim}");
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T exception) { return exception; }
        throw new Exception($"No {typeof(T).Name} was thrown");
    }

    static void Refused(Status status, string words, Action action)
    {
        GentlecamException refusal = Throws<GentlecamException>(action);
        Check(refusal.Status == status && refusal.Message.Contains(words), $"{status} {words}: {refusal.Status} {refusal.Message}");
    }

    static Subject At(float x) => new(new Vector3(x, 0, 0));

    static void ARecordingStartsInMidPlayAndOutlastsACopy()
    {
        using Scene scene = Scene.FromToml("runner = {}"u8.ToArray());
        using Director director = new(scene), plain = new(scene);
        Refused(Status.Input, "start recording", () => director.SaveRecording());
        int Play(int from)
        {
            for (int x = from; x < from + 30; x++)
                Check(director.Step(At(x / 9f), 0.02f).Pose.Position == plain.Step(At(x / 9f), 0.02f).Pose.Position);
            return from == 0 ? 0 : director.SaveRecording().Length;
        }
        Play(0);
        director.StartRecording();
        int first = Play(30), second = Play(60);
        director.CopyFrom(plain);
        Check(first < second && Play(90) < second && director.SaveRecording().AsSpan().StartsWith("GCAR"u8));
        Check(director.Step(At(900), 0.02f).Reasons == (Reasons.Pop | Reasons.Push));
        plain.CopyFrom(director);
        Refused(Status.Input, "start recording", () => plain.SaveRecording());
    }

    sealed class Counter : Host
    {
        public int Casts, Customs;
        public override float? SphereCast(Vector3 from, Vector3 to, float radius) => ++Casts;
        public override void Custom(uint tag, float weight) => Customs++;
    }

    sealed class Meddler(Action meddle) : Host
    {
        public override Pose Adjust(Stage stage, Pose pose)
        {
            meddle();
            return pose;
        }
    }

    static void AStepAllocatesNothing(Scene scene)
    {
        var (events, host) = (0, new Counter());
        using var director = new Director(scene, Convention.Unity);
        using var tween = new Vector3Tween(Vector3.Zero);
        Spring spring = Spring.FromHalfLife(0.1f);
        Member[] members = [new(Vector3.Zero), new(Vector3.One)];
        byte[] saved = new byte[8192];
        void Lap()
        {
            director.Cut();
            director.ActivateCamera("shoulder");
            CueHandle boss = director.StartCue("boss");
            for (int frame = 0; frame < 500; frame++)
            {
                director.SetPoint(boss, tween.Follow(spring, Vector3.One, Vector3.Zero, 0.016f));
                director.Orbit?.MoveGoal(Channel.Azimuth, 0.01f);
                director.Runner?.Lock(Axis.Y);
                Check(director.Guards == null && !director.StopCue(default));
                director.Step(new CameraInput(At(frame / 10f) with { Velocity = Vector3.UnitX }) { Members = members }, 0.016f, host);
                foreach (CameraEvent one in director.Events) events += one.Name.Length > 0 ? 1 : 0;
                director.WorldToScreen(Vector3.Zero);
            }
            director.Load(saved.AsSpan(0, director.Save(saved)));
        }

        Lap();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int lap = 0; lap < 20; lap++) Lap();
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        Console.WriteLine($"10000 steps with events, steering and callbacks allocated {allocated} bytes");
        Check(allocated == 0 && events > 100 && host.Casts > 100 && host.Customs > 100);
    }

    static void KeysGiveTheSameSceneAsAFile()
    {
        using SceneSettings keys = new SceneSettings()
            .SetTable("orbit").Remove("orbit").SetTable("runner").Set("runner.screen", new[] { 0.4f, 0.5f })
            .Set("runner.real_time", true).Set("zone.0.name", "cañón").Set("zone.0.shake.seed", 4000000001)
            .Set("zone.0.shake.radius", new[,] { { 0, 0.3f }, { 0.4f, 0.1f } });
        const string Toml = """
            runner = { screen = [0.4, 0.5], real_time = true }
            zone = [{ name = "cañón", shake = { seed = 4000000001, radius = [[0, 0.3], [0.4, 0.1]] } }]
            """;
        Director first = new(new Scene(keys)), second = new(Scene.FromToml(Toml));
        var paused = new Frame(0.001f) { RealDt = 0.02f };
        for (int frame = 0; frame < 30; frame++) Check(first.Step(At(frame), paused).Equals(second.Step(At(frame), paused)));
    }

    static void APresetWithForesightSetsOffBeforeItsSubject()
    {
        using SceneSettings settings = new SceneSettings().Set("preset", "platformer").SetTable("foresight");
        using var director = new Director(new Scene(settings));
        var input = new CameraInput(At(0)) { Future = new Vector3[] { new(0, 0, 0), new(3, 0, 0), new(6, 0, 0) }, FutureSpacing = 0.3f };
        for (int frame = 0; frame < 20; frame++) director.Step(input, 0.02f);
        Check(director.Step(input, 0.02f).Focus.X > 0.1f);
        Refused(Status.Input, "future", () => director.Step(input with { Future = new Vector3[] { new(float.NaN) } }, 0.02f));
    }

    static void TheThirdPersonPresetTakesItsInputs()
    {
        using SceneSettings settings = new SceneSettings().Set("preset", "third_person").SetTable("lock_on");
        using var director = new Director(new Scene(settings));
        Shot After(int frames, CameraInput input)
        {
            for (int frame = 1; frame < frames; frame++) director.Step(input, 0.02f);
            return director.Step(input, 0.02f);
        }
        Shot first = After(1, At(0) with { Up = -Vector3.UnitY });
        Check(first.Pose.Position.Y < -3 && first.Reasons == Reasons.Cut && first.Closeness == 0);
        director.Cut();
        Check(After(40, At(0) with { CarrierSpin = Vector3.UnitY }).Pose.Position.X > 3);
        Check(After(150, new CameraInput(At(0)) { Targets = new[] { new NumberedTarget(1, new(20, 1.5f, 0)) } }).Pose.Position.X < -3);
        After(200, At(0));
        Check(director.Orbit!.Seed(new Pose(Vector3.Zero, Quaternion.Identity)) && After(1, At(0)).Pose.Position.Z > 3);
        Refused(Status.Input, "goal velocity", () => director.Step(new CameraInput(At(0)) { GoalVelocity = new(float.NaN) }, 0.02f));
    }

    static void SettingsAndEventsGrow()
    {
        using SceneSettings settings = new SceneSettings().SetTable("runner");
        for (int zone = 0; zone < 500; zone++) settings.Set($"zone.{zone}.name", $"z{zone}").Set($"zone.{zone}.x", new[] { zone + 1f, zone + 1.5f });
        using var director = new Director(new Scene(settings));
        director.Step(At(0), 0.01f);
        director.Step(At(600), 0.01f);
        Check(director.Events.Length == 1000 && director.Events[999] is { Kind: EventKind.Exit, Name: "z499" });

        // Keys take more room than this text does.
        string points = string.Join(',', Enumerable.Range(0, 1000).Select(x => $"[{x % 10},0,0]"));
        Check(Scene.FromToml($"runner = {{}}\nrail = [{{ name = 'long', speed = 1, points = [{points}] }}]").Names(ItemKind.Rail)[0] == "long");
    }

    static void RefusalsNameTheirCause(Scene scene)
    {
        var director = new Director(scene);
        Refused(Status.Setting, "level.toml:2", () => Scene.FromToml("[runner]\ndistnace = 3", "level.toml"));
        Refused(Status.Setting, "\"distance\"", () => new SceneSettings().Set("runner.distnace", 3));
        Refused(Status.Input, "NUL", () => new SceneSettings().Set("zone.0.name", "a\0b"));
        Refused(Status.Input, "no cue named \"bos\"", () => director.StartCue("bos"));
        Refused(Status.Input, "motion", () => director.Step(At(0) with { Motion = (Motion)99 }, 0.1f));
        Refused(Status.Input, "dt", () => director.Step(At(0), float.NaN));
        Refused(Status.Capacity, "members", () => director.Step(new CameraInput { Members = new Member[65] }, 0.1f));
        Refused(Status.Capacity, "buffer", () => director.Save(Span<byte>.Empty));
        Refused(Status.SavedState, "saved state", () => director.Load([]));
        Refused(Status.Input, "strength", () => director.SetStrength(default, 2));
        Refused(Status.Input, "value", () => director.Runner?.LockAt(Axis.X, float.NaN));
        Check(Throws<GentlecamException>(() => Scene.FromToml("[runner]\ndistance = -3")) is { Field: "runner.distance", Line: 2 });
        Check(Throws<GentlecamException>(() => director.SetComfortScale(2)) is { Field: "comfort_scale", Line: null });
        Check(Throws<GentlecamException>(() => director.ActivateCamera("none")).Field == "camera");
        Refused(Status.Setting, "stiffness", () => new FloatTween(0).Step(default, 0.1f));
        director.Dispose();
        Throws<ObjectDisposedException>(() => director.Step(At(0), 0.1f));
    }

    static void ChunksAreFilmedInAYDownWorld()
    {
        using Scene scene = Scene.FromToml("axes = 'y_down'\nrunner = { law = 'rigid', screen = [0.5, 0.5] }\nbounds = {}\n"
            + "lens = { ortho_height = 90, aspect = 2 }\nframing = { look_reach = [0, 20] }");
        using Director director = new(scene, Convention.YDown2D), earlier = new(scene);
        // The director keeps what it needs of a chunk that is disposed of.
        using (Scene chunk = Scene.FromToml("chunk = true\naxes = 'y_down'\n"
            + "room = [{ name = 'cave', x = [0, 400], y = [0, 200] }]\nzone = [{ name = 'door', x = [0, 50] }]"))
        {
            for (int number = 0; number < 40; number++) director.AddChunk(number, chunk, 1000 * number);
            Refused(Status.Input, "already", () => director.AddChunk(1, chunk));
        }
        var input = new CameraInput(new Subject(new Vector3(1010, 195, 0)));
        director.Step(input, 0.1f);
        Check(director.Events is [{ Name: "door" }, { Kind: EventKind.Room, Name: "cave" }, { Kind: EventKind.RoomShown }]);
        (Vector3 low, Vector3 high) = director.ViewRectangle();
        Check(Vector3.Distance(low, new(1000, 110, 0)) + Vector3.Distance(high, new(1180, 200, 0)) < 0.01f);

        earlier.CopyFrom(director);
        director.DropChunk(1);
        director.Step(input, 0.1f);
        Check(director.Events is [{ Kind: EventKind.Exit, Name: "door" }]);
        director.CopyFrom(earlier);
        input.Look = Vector2.UnitY;
        for (int frame = 0; frame < 50; frame++) director.Step(input, 0.1f);
        Check(Math.Abs(director.ViewRectangle().Low.Y - 90) < 0.01f);
    }

    static void AMapIsMovedAndTwoViewsAreMixedAndSplit()
    {
        using Scene scene = Scene.FromToml("lens = { ortho_height = 10, aspect = 2 }\nblend = [{ to = 'spy', seconds = 4 }]\n"
            + "camera = [{ name = 'map', map = { elevation = 90 } }, { name = 'spy', follow = 1, orbit = {} }]");
        using Director director = new(scene, Convention.ZUp), still = new(scene);
        director.Step(new CameraInput(At(0)) { Cursor = new(0.75f, 0.5f), IsGrabbing = true }, 0.1f);
        still.CopyFrom(director);
        director.Step(new CameraInput(At(0)) { Cursor = new(0.5f, 0), IsGrabbing = true, Pinch = 0.25f }, 0.1f);
        Check(Vector3.Distance(director.ScreenRay(new(0.5f, 0)).Start, new(5, 0, 120)) < 1e-3f);
        Check(Math.Abs(Director.Mix([(director, 1), (still, 4)]).OrthoHeight - 16) < 1e-3f);
        Check(Director.Split(still, director) is { Parting: 1, Normal.Y: > 0.9f });
        Refused(Status.Capacity, "count", () => Director.Mix([]));
        Check(still.Step(new CameraInput(At(0)) { Pan = Vector2.UnitX }, 1).Focus.X > 8 && still.BlendProgress == null);
        still.ActivateCamera("spy");
        still.Step(At(0), 1);
        Check(still.BlendProgress == 0.25f);
    }

    static void CallbacksCannotBreakTheStep(Scene scene)
    {
        Director plain = new(scene), throwing = new(scene);
        plain.Step(At(5), 0.1f);
        Throws<TimeoutException>(() => throwing.Step(At(5), 0.1f, new Meddler(() => throw new TimeoutException())));
        Check(throwing.Save().SequenceEqual(plain.Save()) && throwing.Events.Length == 1);

        foreach (Action call in new Action[] { plain.Cut, () => plain.Step(At(0), 0.1f), () => plain.CopyFrom(throwing) })
        {
            Refused(Status.Busy, "callback", () => plain.Step(At(5), 0.1f, new Meddler(call)));
        }

        // Another director may step inside a callback, and each gets its own events.
        Shot shot = plain.Step(At(10), 0.1f, new Meddler(() => { throwing.Step(At(5), 0.1f); plain.Dispose(); }));
        Check(plain.Events is [{ Kind: EventKind.Exit }] && throwing.Events.IsEmpty && shot.Overlay != null);
    }

    static void SteeringAnotherKindOfCameraDoesNothing(Scene scene)
    {
        using var director = new Director(scene);
        Runner runner = director.Runner!;
        Check(director.Orbit == null && director.Guards == null && runner.Lock(Axis.X));
        director.ActivateCamera("shoulder");
        byte[] before = director.Save();
        Orbit orbit = director.Orbit!;
        Check(director.Runner == null && !runner.Unlock(Axis.X) && orbit.Value(Channel.Lens) == null);
        Check(director.Save().SequenceEqual(before));
        Check(orbit.SetGoal(Channel.Distance, 3) && orbit.Goal(Channel.Distance) == 3);
    }
}
