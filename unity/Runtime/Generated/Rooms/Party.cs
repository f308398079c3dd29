// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class Party
    {
        public const string RoomName = "party";
        public static readonly global::Duskhold.Matchmaker<PartyState> Matchmaker = new global::Duskhold.Matchmaker<PartyState>(RoomName, Bindings.Schema);

        public static class Commands
        {
            public const string Queue = "queue";
            public const string Cancel = "cancel";
        }

        public static class Refusals
        {
            public const string PartyTooLarge = "party-too-large";
            public const string MemberAway = "member-away";
            public const string AlreadyQueued = "already-queued";
        }

        public sealed class QueueCommand : global::Duskhold.Command<object>
        {
            public string game;
            public bool? ranked;

            public override string Name => "queue";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "game", this.game);
                Put(fields, "ranked", this.ranked);
            }
        }

        public sealed class CancelCommand : global::Duskhold.Command<object>
        {
            public override string Name => "cancel";
        }

        public static class Messages
        {
            public static readonly global::Duskhold.MessageType<UnqueuedMessage> Unqueued = new global::Duskhold.MessageType<UnqueuedMessage>("unqueued");
        }

        public sealed class UnqueuedMessage
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public UnqueuedMessage() { }

            public string playerId;
            public string reason;
        }
    }
}
