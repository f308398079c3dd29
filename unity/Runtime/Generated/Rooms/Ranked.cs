// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class Ranked
    {
        public const string RoomName = "ranked";
        public static readonly global::Duskhold.Matchmaker<RankedState> Matchmaker = new global::Duskhold.Matchmaker<RankedState>(RoomName, Bindings.Schema);

        public sealed class JoinOptions : global::Duskhold.Payload
        {
            public string game;

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "game", this.game);
            }
        }

        public static class Commands
        {
        }

        public static class Refusals
        {
        }

        public static class Messages
        {
        }
    }
}
