// As much of Unity as its recipe uses, and a game that loses its hero in bullet time.
using System;
using System.Reflection;
using Gentlecam;
using UnityEngine;
using UnityEngine.Rendering;

static class Game
{
    static void Main()
    {
        const string toml = "orbit = {}\nocclusion = {}\nzone = [{ name = 'slow', time_scale = 0.25 }]";
        var camera = new GentleCamera { sceneFile = new TextAsset { text = toml }, hero = new Transform() };
        void Send(string name) => typeof(GentleCamera).GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(camera, null);

        Send("Awake");
        Send("LateUpdate");
        GentlecamEvent first = camera.Director.Events[0];
        Require(first.Name == "slow" && Time.timeScale == 0.25f, "bullet time starts");
        Require(Physics.LastQuery == QueryTriggerInteraction.Ignore, "casts ignore triggers");
        camera.hero.IsDestroyed = true;
        Send("LateUpdate");
        Require(Time.timeScale == 1, "time is restored without the hero");

        camera.hero = new Transform();
        Send("LateUpdate");
        Send("OnDisable");
        Require(Time.timeScale == 1, "time is restored without the camera");
        Time.timeScale = 0;
        Send("LateUpdate");
        Require(Time.timeScale == 0, "a pause lasts");
        Send("OnDestroy");
    }

    static void Require(bool holds, string what)
    {
        if (!holds) throw new Exception($"It is not so that {what}.");
    }
}

namespace UnityEngine.Rendering
{
    public enum CameraEvent { AfterSkybox }
}

namespace UnityEngine
{
    public class Object
    {
        public string name = "level";
        public bool IsDestroyed;
        public static implicit operator bool(Object any) => any is { IsDestroyed: false };
    }

    public class MonoBehaviour : Object
    {
        public Transform transform = new();
        public T GetComponent<T>() where T : new() => new();
    }

    public class Transform : Object
    {
        public Vector3 position => IsDestroyed ? throw new NullReferenceException() : default;
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) { }
    }

    public class Camera : Object
    {
        public bool orthographic;
        public float aspect = 1.5f, orthographicSize, fieldOfView;
    }

    public record struct Vector3(float x, float y, float z)
    {
        public float magnitude => MathF.Sqrt(x * x + y * y + z * z);
        public Vector3 normalized => new(x / magnitude, y / magnitude, z / magnitude);
    }

    public static class Physics
    {
        public static QueryTriggerInteraction LastQuery;

        public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hit, float maxDistance,
            LayerMask layers, QueryTriggerInteraction query = QueryTriggerInteraction.UseGlobal)
        {
            (hit, LastQuery) = (default, query);
            return false;
        }
    }

    public class Motion : Object { }
    public class TextAsset : Object { public string text; }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public record struct Quaternion(float x, float y, float z, float w);
    public record struct RaycastHit(float distance);
    public struct LayerMask { }
    public struct Pose { }
    public enum QueryTriggerInteraction { UseGlobal, Ignore }
    public static class Time { public static float timeScale = 1, deltaTime = 0.01f, unscaledDeltaTime = 0.01f; }

    public static class Mathf
    {
        public const float Rad2Deg = 180 / MathF.PI;
        public static float Max(float one, float other) => MathF.Max(one, other);
    }
}
