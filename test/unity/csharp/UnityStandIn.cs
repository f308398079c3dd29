// The shapes of UnityEngine that the package uses, so that it compiles here. They do nothing, but a label is printed.
namespace UnityEngine.Scripting
{
    public class PreserveAttribute : System.Attribute { }
}

namespace UnityEngine
{
    public enum KeyCode { Return, Space, LeftShift, E, F }
    public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube }
    public class Object { public static void Destroy(Object target) { } }
    public class Transform { public Vector3 position, localScale; }
    public class MonoBehaviour : Object { public Transform transform { get; } = new Transform(); }
    public static class Time { public static float time, deltaTime, unscaledTime, unscaledDeltaTime; }
    public struct Ray { public Vector3 GetPoint(float distance) => default(Vector3); }

    public class GameObject : Object
    {
        public Transform transform { get; } = new Transform();
        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject();
        public void SetActive(bool value) { }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) : this() { }
        public static Vector3 up => default(Vector3);
        public static Vector3 operator +(Vector3 a, Vector3 b) => a;
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a;
        public static float Distance(Vector3 a, Vector3 b) => 0;
    }

    public struct Plane
    {
        public Plane(Vector3 normal, float distance) { }
        public bool Raycast(Ray ray, out float enter) => (enter = 0) > 0;
    }

    public class Camera
    {
        public static Camera main => null;
        public Ray ScreenPointToRay(Vector3 position) => default(Ray);
    }

    public static class Input
    {
        public static Vector3 mousePosition => default(Vector3);
        public static float GetAxisRaw(string axis) => 0;
        public static bool GetKey(KeyCode key) => false;
        public static bool GetKeyDown(KeyCode key) => false;
        public static bool GetMouseButtonDown(int button) => false;
    }

    public static class PlayerPrefs
    {
        public static bool HasKey(string key) => false;
        public static string GetString(string key) => null;
        public static void SetString(string key, string value) { }
        public static void Save() { }
    }

    public class GUISkin { public GUIStyle box; }
    public static class GUI { public static GUISkin skin = new GUISkin(); }
    public static class GUILayout { public static void Label(string text, GUIStyle style) => System.Console.WriteLine($"shows {text}"); }

    public class GUIStyle
    {
        public bool richText;
        public GUIStyle(GUIStyle other) { }
    }

    public static class Debug
    {
        public static void Log(object message) { }
        public static void LogWarning(object message) { }
    }
}
