// A program written against the first release. Every later one has to run it unedited.
using System;
using System.Numerics;
using Gentlecam;

const float Degree = MathF.PI / 180;

using SceneSettings settings = SceneSettings.FromToml(@"
    camera = [{ name = 'side', runner = { screen = [0.25, 0.5] } },
              { name = 'round', orbit = { distance = 4, elevation = 30 } }]
    zone = [{ name = 'canyon', x = [5, 50], fov = 40, overlay = { patch = 7, size = 0.5 } }]
    cue = [{ name = 'zoom', fov = 20, blend = 0.1, duration = 0.2 }]");
using var scene = new Scene(settings.Set("camera.0.runner.distance", 12));
using var director = new Director(scene, Convention.Unity);
var hero = new Subject(new Vector3(10, 0, 0)) { Motion = Motion.Ground };

Shot shot = director.Step(hero, 0.1f);
Check(director.Events[0] is { Kind: EventKind.Enter, ItemKind: ItemKind.Zone, Name: "canyon" });
Check(shot is { Camera: "side", Overlay: { Patch: 7, Size: 0.5f } } && shot.AxisStates.HasValue);
Near(shot.Fov, 40 * Degree);
Near(shot.Pose.Position.Z, -12);
Near(director.WorldToScreen(hero.Position)?.X, 0.25f);
Check(director.Orbit == null && director.Runner != null);

CueHandle zoom = director.StartCue("zoom");
Check(director.SetStrength(zoom, 0.5f));
for (int frame = 0; frame < 10 && director.IsPlaying(zoom); frame++) director.Step(hero, 0.1f);
Check(director.Events[0] is { Kind: EventKind.CueFinished, Name: "zoom" } && director.Events[0].Handle == zoom);
Check(!director.StopCue(zoom));

// With no comfort to spare, the zone leaves the lens at its default.
director.SetComfortScale(0);
director.Load(director.Save());
director.ActivateCamera("round");
director.Orbit?.SetGoal(Channel.Distance, 6);
var input = new CameraInput(hero) { Members = new[] { new Member(hero.Position) } };
var lift = new Lift();
for (int frame = 0; frame < 100; frame++) shot = director.Step(input, new Frame(0.1f) { Aspect = 2 }, lift);
Near(shot.Fov, 60 * Degree);
Near(director.Orbit?.Value(Channel.Distance), 6);
Near(shot.SteadyPose.Position.Y, 6 * MathF.Sin(30 * Degree));
Near(shot.Pose.Position.Y - shot.SteadyPose.Position.Y, 1);

try
{
    Scene.FromToml("[runner]\ndistance = -1");
    Check(false);
}
catch (GentlecamException refusal)
{
    Check(refusal is { Status: Status.Setting, Field: "runner.distance", Line: 2 });
}

// Critically damped at 10/s: after 0.1 s, 2/e of the way is left.
using var tween = new FloatTween(0);
tween.SetGoal(1);
Near(tween.Step(new Spring(100, 20), 0.1f), 1 - 2 / MathF.E);
Near(Spring.FromDeadline(seconds: 0.1f, tolerance: 2 / MathF.E, error: 1).Damping / 20, 1);
Check(Spring.Default is { Stiffness: 32, Damping: 16 });

// Following lags by the speed over the rate.
using var tracker = new AxisTracker(0);
for (int second = 1; second <= 10; second++) tracker.Step(new AxisSettings(Law.Spring, rate: 5), AxisState.Follow, 10 * second, 10, 1);
Near(tracker.Position, 98);
Console.WriteLine("The first release's C# program passes");

static void Check(bool holds)
{
    if (!holds) throw new InvalidOperationException("A check failed");
}

static void Near(float? actual, float expected)
{
    if (!(MathF.Abs((actual ?? float.NaN) - expected) < 1e-3f)) throw new InvalidOperationException($"{actual} is not {expected}");
}

sealed class Lift : Host
{
    public override Pose Adjust(Stage stage, Pose pose) =>
        stage == Stage.Effects ? new Pose(pose.Position + Vector3.UnitY, pose.Rotation) : pose;
}
