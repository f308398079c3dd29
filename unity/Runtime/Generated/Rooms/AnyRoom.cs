// Written by `npm run codegen` from the server's definitions. Do not edit.

using System.Collections.Generic;

namespace Duskhold
{
    public static class AnyRoom
    {
        public static class Commands
        {
            public const string Chat = "chat";
            public const string Mute = "mute";
            public const string Kick = "kick";
            public const string AddBot = "addBot";
            public const string Rematch = "rematch";
        }

        public static class Refusals
        {
            public const string UnknownCommand = "unknown-command";
            public const string BadPayload = "bad-payload";
            public const string RateLimited = "rate-limited";
            public const string NotPlaying = "not-playing";
            public const string NotHost = "not-host";
            public const string NotAllowed = "not-allowed";
            public const string NotOver = "not-over";
            public const string RoomFull = "room-full";
            public const string UnknownPlayer = "unknown-player";
            public const string OpponentLeft = "opponent-left";
            public const string TextLength = "text-length";
            public const string TextCharacters = "text-characters";
            public const string TextInvisible = "text-invisible";
            public const string InternalError = "internal-error";
        }

        public sealed class ChatCommand : Command
        {
            public string text;

            public override string Name => "chat";

            protected override void PutFields(Dictionary<string, object> fields)
            {
                Put(fields, "text", this.text);
            }
        }

        public sealed class MuteCommand : Command
        {
            public string playerId;
            public bool? muted;

            public override string Name => "mute";

            protected override void PutFields(Dictionary<string, object> fields)
            {
                Put(fields, "playerId", this.playerId);
                Put(fields, "muted", this.muted);
            }
        }

        public sealed class KickCommand : Command
        {
            public string playerId;

            public override string Name => "kick";

            protected override void PutFields(Dictionary<string, object> fields)
            {
                Put(fields, "playerId", this.playerId);
            }
        }

        public sealed class AddBotCommand : Command
        {
            public string level;

            public static class LevelValues
            {
                public const string Easy = "easy";
                public const string Normal = "normal";
                public const string Hard = "hard";
            }

            public override string Name => "addBot";

            protected override void PutFields(Dictionary<string, object> fields)
            {
                Put(fields, "level", this.level);
            }
        }

        public sealed class RematchCommand : Command
        {
            public override string Name => "rematch";
        }

        public sealed class PositionReport : Payload
        {
            public double x;
            public double y;
            public double? facing;
            public double? pitch;
            public bool? run;
            public double? seq;

            protected override void PutFields(Dictionary<string, object> fields)
            {
                Put(fields, "x", this.x);
                Put(fields, "y", this.y);
                Put(fields, "facing", this.facing);
                Put(fields, "pitch", this.pitch);
                Put(fields, "run", this.run);
                Put(fields, "seq", this.seq);
            }
        }
    }
}
