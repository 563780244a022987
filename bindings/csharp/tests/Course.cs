using System.Globalization;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text;
using Gentlecam;

/// <summary>Plays the course; see crates/capi/examples/course.</summary>
sealed class Course : Host
{
    readonly SceneSettings settings;
    readonly StringBuilder answer = new();
    readonly Director kept;
    Director director;
    CueHandle handle;
    byte[] saved = [];
    Spring spring;
    Action<string> moveTween = _ => { };
    AxisTracker tracker = new(0);
    float[] n = [];
    float lift;

    public Course(byte[] toml)
    {
        settings = SceneSettings.FromToml(toml);
        director = new Director(Scene.FromToml(toml));
        kept = new Director(director.Scene);
    }

    public string Answer(string line)
    {
        string[] words = line.Split(' ');
        n = words[2..].Select(word => float.Parse(word, CultureInfo.InvariantCulture)).ToArray();
        answer.Clear().Append(words[0]);
        try { Obey(words[0], words[1]); }
        catch (GentlecamException refusal) { Say("refused", (uint)refusal.Status, $"{refusal.Field}:", refusal.Message); }
        return answer.ToString();
    }

    T At<T>(int at) where T : struct => MemoryMarshal.Cast<float, T>(n.AsSpan(at))[0];

    void Say(params object[] words) => answer.Append(' ').AppendJoin(' ', words);

    void Bits<T>(params T[] values) where T : struct
    {
        foreach (uint bits in MemoryMarshal.Cast<T, uint>(values)) answer.Append($" {bits:x8}");
    }

    void UnlessEnded(bool wasPlaying)
    {
        if (!wasPlaying) Say("ended");
    }

    void Obey(string command, string name)
    {
        switch (command)
        {
            case "director": director = new Director(director.Scene, (Convention)n[0]); break;
            case "step": Step(name == "events_only"); break;
            case "screen" when director.WorldToScreen(At<Vector3>(0)) is Vector2 screen: Bits(screen); break;
            case "screen": Say("behind"); break;
            case "actions":
                foreach (LiveAction action in director.LiveActions())
                {
                    Say("action", action.Kind, (uint)action.ItemKind, action.Name, action.Marker);
                    Bits(action.Weight, action.Seconds);
                }
                break;
            case "start": Say((handle = director.StartCue(name)).Bits); break;
            case "stop": UnlessEnded(director.StopCue(handle)); break;
            case "strength": UnlessEnded(director.SetStrength(handle, n[0])); break;
            case "point": UnlessEnded(director.SetPoint(handle, At<Vector3>(0))); break;
            case "alive": Say(director.IsPlaying(handle) ? 1 : 0); break;
            case "block": Bits(director.BlockOffset(name)); break;
            case "activate" when name == "-": director.DeactivateCamera(); break;
            case "activate": director.ActivateCamera(name); break;
            case "rig": Say(director.Orbit != null ? "orbit" : director.Runner != null ? "runner" : "other"); break;
            case "cut": director.Cut(); break;
            case "shift": director.ShiftOrigin(At<Vector3>(0)); break;
            case "trauma": director.AddTrauma(n[0]); Bits(director.Trauma); break;
            case "kick" when n.Length == 3: director.Kick(At<Vector3>(0)); break;
            case "kick": director.Kick(At<Vector3>(0), At<Vector3>(3), n[6]); break;
            case "comfort": director.SetComfortScale(n[0]); break;
            case "edit": director.SwitchScene(new Scene(settings.Set(name, n[0]))); GC.Collect(); break;
            case "save": Say(string.Join(' ', saved = director.Save())); break;
            case "load": director.Load(saved); break;
            case "keep": kept.CopyFrom(director); break;
            case "roll_back": director.CopyFrom(kept); break;
            case "set_goal": director.Orbit?.SetGoal((Channel)n[0], n[1]); break;
            case "move_goal": director.Orbit?.MoveGoal((Channel)n[0], n[1]); break;
            case "reset_goal": director.Orbit?.ResetGoal((Channel)n[0]); break;
            case "channel" when director.Orbit?.Value((Channel)n[0]) is float value: Bits(value, director.Orbit.Goal((Channel)n[0])!.Value); break;
            case "guards" when director.Guards is Guards guards: Bits(guards.Bottom, guards.Top, guards.Nearest, guards.Farthest); break;
            case "channel" or "guards": Say("none"); break;
            case "lock": director.Runner?.Lock((Axis)n[0]); break;
            case "lock_at": director.Runner?.LockAt((Axis)n[0], n[1]); break;
            case "unlock": director.Runner?.Unlock((Axis)n[0]); break;
            case "take_over": director.Runner?.TakeOver(new Pose(At<Vector3>(0), At<Quaternion>(3))); break;
            case "hand_back": director.Runner?.HandBack(At<Vector3>(0)); break;
            case "spring": spring = NewSpring(name); Bits(spring.Stiffness, spring.Damping); break;
            case "batch": spring.StepAll(n.AsSpan(1, n.Length / 2), n.AsSpan(1 + n.Length / 2), n[0]); Bits(n[1..]); break;
            case "tween": moveTween = NewTween(); break;
            case "tracker": tracker = new AxisTracker(n[0]); break;
            case "track":
                Bits(tracker.Step(new AxisSettings((Law)n[0], n[1], n[2]), (AxisState)n[3], n[4], n[5], n[6]));
                Bits(tracker.Position, tracker.Velocity);
                Say((uint)tracker.State);
                break;
            default: moveTween(command); break;
        }
    }

    public override float? SphereCast(Vector3 from, Vector3 to, float radius)
    {
        Say("cast");
        Bits(from, to);
        return to.X > from.X ? 8 * radius : null;
    }

    public override void Custom(uint tag, float weight)
    {
        Say("custom", tag);
        Bits(lift = weight);
    }

    public override Pose Adjust(Stage stage, Pose pose)
    {
        pose.Position[stage == Stage.Steady ? 0 : 1] += lift;
        return pose;
    }

    void Step(bool eventsOnly)
    {
        bool Has(int bit) => ((int)n[0] >> bit & 1) != 0;
        Vector3? Optional(int bit) => Has(bit) ? At<Vector3>(5 + 3 * bit) : null;
        var subject = new Subject(At<Vector3>(2))
        {
            Motion = (Motion)n[1], Velocity = Optional(0), Anchor = Optional(1), Facing = Optional(2), Tangent = Optional(3),
        };
        var frame = new Frame(n[17]) { RealDt = Has(4) ? n[18] : null, Aspect = n[19] == 0 ? null : n[19] };
        Member[] members = n[25..].Chunk(5).Select(own => new Member(new Vector3(own), own[3], own[4])).ToArray();
        var input = new CameraInput(subject) { Members = members, Drag = At<Vector2>(20), Stick = At<Vector2>(22), Zoom = n[24] };
        lift = 0;
        Shot shot = director.Step(input, frame, eventsOnly ? null : this);

        Bits(shot.Pose, shot.SteadyPose);
        Bits(shot.Focus);
        Bits(shot.Fov, shot.OrthoHeight, shot.Aspect, shot.TimeScale, shot.PixelRemainder.X, shot.PixelRemainder.Y);
        Say(shot.Camera);
        if (shot.AxisStates is var (x, y, z)) Say((uint)x, (uint)y, (uint)z);
        if (shot.Overlay is Overlay overlay)
        {
            Say("overlay", overlay.Patch);
            Bits(overlay.Centre.X, overlay.Centre.Y, overlay.Size, overlay.Strength);
        }
        foreach (CameraEvent one in director.Events) Say("event", (uint)one.Kind, (uint)one.ItemKind, one.Name, one.Marker, one.Handle.Bits);
    }

    Spring NewSpring(string maker) => maker switch
    {
        "weights" => new Spring(n[0], n[1]) with { Feed = 0.5f },
        "frequency" => Spring.FromFrequency(n[0], n[1]),
        "half_life" => Spring.FromHalfLife(n[0]),
        _ => Spring.FromDeadline(n[0], n[1], n[2], n[3]),
    };

    Action<string> NewTween() => (int)n[0] switch
    {
        0 => Mover(new FloatTween(n[1])),
        1 => Mover(new Vector2Tween(At<Vector2>(1))),
        2 => Mover(new Vector3Tween(At<Vector3>(1))),
        3 => Mover(new AngleTween(n[1])),
        _ => Mover(new RotationTween(At<Quaternion>(1))),
    };

    void Four<T>(T value) where T : struct => Bits<float>([.. MemoryMarshal.Cast<T, float>([value]), .. new float[4 - Marshal.SizeOf<T>() / 4]]);

    Action<string> Mover<T, TVelocity>(Tween<T, TVelocity> tween) where T : unmanaged where TVelocity : unmanaged => command =>
    {
        if (command == "move_to") tween.SetGoal(At<T>(0));
        if (command == "push") tween.AddVelocity(At<TVelocity>(0));
        if (command == "settle") Four(tween.Step(spring, n[0]));
        if (command == "follow") Four(tween.Follow(spring, At<T>(0), At<TVelocity>(4), n[8]));
        Four(tween.Value);
        Four(tween.Goal);
        Four(tween.Velocity);
        if (tween.JustArrived) Say("arrived");
    };
}
