// As much of Godot 4 as its recipe uses, and a game that loses its hero in bullet time.
using System;
using Godot;

static class Game
{
    static void Main()
    {
        var camera = new GentleCamera { SceneFile = "level.toml", Hero = new Node3D() };
        camera._Ready();
        camera._Process(0.01);
        Require(Engine.TimeScale == 0.25, "bullet time starts");
        camera.Hero.IsFreed = true;
        camera._Process(0.01);
        Require(Engine.TimeScale == 1, "time is restored without the hero");

        camera.Hero = new Node3D();
        camera._Process(0.01);
        camera._ExitTree();
        Require(Engine.TimeScale == 1, "time is restored without the camera");
        Engine.TimeScale = 0;
        camera._Process(0);
        Require(Engine.TimeScale == 0, "a pause lasts");
    }

    static void Require(bool holds, string what)
    {
        if (!holds) throw new Exception($"It is not so that {what}.");
    }
}

namespace Godot
{
    public class Node3D
    {
        public enum PhysicsInterpolationModeEnum { Inherit, Off }

        public bool IsFreed;
        public int ProcessPriority;
        public PhysicsInterpolationModeEnum PhysicsInterpolationMode;
        public Transform3D GlobalTransform;

        public static bool IsInstanceValid(Node3D node) => node is { IsFreed: false };
        public bool IsInsideTree() => IsFreed ? throw new ObjectDisposedException("node") : true;
        public Transform3D GetGlobalTransformInterpolated() => GlobalTransform;
        public Viewport GetViewport() => new();
        public virtual void _Ready() { }
        public virtual void _Process(double delta) { }
        public virtual void _ExitTree() { }
    }

    public class Camera3D : Node3D
    {
        public float Near, Far;
        public void SetOrthogonal(float size, float near, float far) { }
        public void SetPerspective(float fov, float near, float far) { }
    }

    public static class Mathf
    {
        public static float RadToDeg(float radians) => radians * 180 / MathF.PI;
        public static float Max(float one, float other) => MathF.Max(one, other);
    }

    public static class FileAccess
    {
        public static string GetFileAsString(string path) => "orbit = {}\nzone = [{ name = 'slow', time_scale = 0.25 }]";
    }

    public enum PropertyHint { None, File }
    public class ExportAttribute : Attribute { public ExportAttribute(PropertyHint hint = PropertyHint.None, string text = "") { } }
    public class Viewport { public Rect2 GetVisibleRect() => new(new Vector2(3, 2)); }
    public record struct Rect2(Vector2 Size);
    public record struct Vector2(float X, float Y) { public float Aspect() => X / Y; }
    public record struct Vector3(float X, float Y, float Z);
    public record struct Quaternion(float X, float Y, float Z, float W);
    public record struct Basis(Quaternion Rotation);
    public record struct Transform3D(Basis Basis, Vector3 Origin);
    public static class Engine { public static double TimeScale = 1; }
    public static class Time { static ulong ticks; public static ulong GetTicksUsec() => ticks += 10_000; }
}
