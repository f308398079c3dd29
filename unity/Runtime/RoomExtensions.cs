using System;
using System.Threading.Tasks;
using Colyseus;

namespace Duskhold
{
    /// <summary>The name of a message that the server sends, with the class that it is read into.</summary>
    public sealed class MessageType<TMessage>
    {
        public readonly string Name;

        public MessageType(string name) { Name = name; }
    }

    /// <summary>The SDK's requests and messages, with the names and classes taken from the bindings.</summary>
    public static class RoomExtensions
    {
        /// <summary>A refusal throws a <see cref="RequestError"/>, whose <c>Payload</c> is the code.</summary>
        public static Task<TReply> Request<TState, TReply>(this Room<TState> room, Command<TReply> command)
            where TState : Colyseus.Schema.Schema =>
            room.Request<TReply>(command.Name, command.ToDictionary());

        /// <summary>Returns what removes the handler.</summary>
        public static Action OnMessage<TState, TMessage>(this Room<TState> room, MessageType<TMessage> type, Action<TMessage> handler)
            where TState : Colyseus.Schema.Schema =>
            room.OnMessage(type.Name, handler);
    }
}
