// The shapes of the Colyseus Unity SDK 0.18 that the package uses, so that it compiles here. They do nothing.
#pragma warning disable 67
using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Threading.Tasks;
using Json = System.Collections.Generic.Dictionary<string, object>;

namespace Colyseus.Schema
{
    public class Schema { }

    [AttributeUsage(AttributeTargets.Field)]
    public class Type : Attribute
    {
        public readonly int Index;
        public readonly string FieldType;
        public readonly System.Type ChildType;
        public readonly string ChildPrimitiveType;
        public double QuantizeMin, QuantizeMax;
        public int QuantizeBits;
        public bool QuantizeWrap;

        public Type(int index, string type, System.Type childType = null, string childPrimitiveType = null)
        {
            Index = index;
            FieldType = type;
            ChildType = childType;
            ChildPrimitiveType = childPrimitiveType;
        }
    }

    // The SDK's own implement IReadOnlyDictionary and IReadOnlyList.
    public class MapSchema<T> : ReadOnlyDictionary<string, T> { public MapSchema() : base(new Dictionary<string, T>()) { } }
    public class ArraySchema<T> : ReadOnlyCollection<T> { public ArraySchema() : base(new List<T>()) { } }
}

namespace Colyseus
{
    public enum CloseCode { FAILED_TO_RECONNECT = 4003 }
    public class SeatReservation { }
    public class HttpException : Exception { }
    public class RequestError : Exception { public object Payload; public bool Faulted; }
    public class ReconnectionOptions { public int MinUptime; }
    public class AuthData<T> { public T user; }
    public class Auth { public Task<AuthData<T>> SignInAnonymously<T>(Json options = null) => null; }

    public class HTTP
    {
        public Task<T> Get<T>(string path) => null;
        public Task<T> Post<T>(string path, Json body = null) => null;
    }

    public class Client
    {
        public Auth Auth;
        public HTTP Http;
        public Client(string endpoint) { }
        public Task<Room<T>> JoinOrCreate<T>(string name, Json options = null) where T : Schema.Schema => null;
        public Task<Room<T>> Create<T>(string name, Json options = null) where T : Schema.Schema => null;
        public Task<Room<T>> ConsumeSeatReservation<T>(SeatReservation seat) where T : Schema.Schema => null;
    }

    public class Room<T> where T : Schema.Schema
    {
        public ReconnectionOptions Reconnection;
        public T State => null;
        public event Action<T, bool> OnStateChange;
        public event Action<int> OnDrop;
        public event Action<int> OnLeave;
        public Action OnMessage<TMessage>(string type, Action<TMessage> handler) => null;
        public Task Send(string type, object message) => null;
        public Task<TResponse> Request<TResponse>(string type, object payload = null, int timeoutMs = 0) => null;
        public Task Leave(bool consented = true) => null;
    }
}
