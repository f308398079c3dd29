// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class TowerDefense
    {
        public const string RoomName = "tower_defense";
        public static readonly global::Duskhold.Matchmaker<TowerDefenseState> Matchmaker = new global::Duskhold.Matchmaker<TowerDefenseState>(RoomName, Bindings.Schema);

        public static class Commands
        {
            public const string Build = "build";
            public const string Upgrade = "upgrade";
            public const string Sell = "sell";
            public const string Aim = "aim";
            public const string Send = "send";
            public const string Surrender = "surrender";
        }

        public static class Refusals
        {
            public const string OffLane = "off-lane";
            public const string OnRoad = "on-road";
            public const string Occupied = "occupied";
            public const string TooManyTowers = "too-many-towers";
            public const string NotEnoughGold = "not-enough-gold";
            public const string NoSuchTower = "no-such-tower";
            public const string MaxTier = "max-tier";
            public const string SendLocked = "send-locked";
            public const string SendQueueFull = "send-queue-full";
            public const string IncomeTooLow = "income-too-low";
        }

        public sealed class BuildCommand : global::Duskhold.Command<BuildReply>
        {
            public string kind;
            public double x;
            public double y;

            public static class KindValues
            {
                public const string Arrow = "arrow";
                public const string Gatling = "gatling";
                public const string Sniper = "sniper";
                public const string Cannon = "cannon";
                public const string Frost = "frost";
                public const string Venom = "venom";
                public const string Tesla = "tesla";
                public const string Acid = "acid";
                public const string Beacon = "beacon";
            }

            public override string Name => "build";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "kind", this.kind);
                Put(fields, "x", this.x);
                Put(fields, "y", this.y);
            }
        }

        public sealed class BuildReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public BuildReply() { }

            public string towerId;
        }

        public sealed class UpgradeCommand : global::Duskhold.Command<UpgradeReply>
        {
            public string towerId;

            public override string Name => "upgrade";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "towerId", this.towerId);
            }
        }

        public sealed class UpgradeReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public UpgradeReply() { }

            public long tier;
        }

        public sealed class SellCommand : global::Duskhold.Command<SellReply>
        {
            public string towerId;

            public override string Name => "sell";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "towerId", this.towerId);
            }
        }

        public sealed class SellReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public SellReply() { }

            public long refund;
        }

        public sealed class AimCommand : global::Duskhold.Command<object>
        {
            public string towerId;
            public string targeting;

            public static class TargetingValues
            {
                public const string First = "first";
                public const string Strongest = "strongest";
                public const string Nearest = "nearest";
            }

            public override string Name => "aim";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "towerId", this.towerId);
                Put(fields, "targeting", this.targeting);
            }
        }

        public sealed class SendCommand : global::Duskhold.Command<SendReply>
        {
            public string kind;

            public static class KindValues
            {
                public const string Grunt = "grunt";
                public const string Mite = "mite";
                public const string Runner = "runner";
                public const string Bat = "bat";
                public const string Knight = "knight";
                public const string Slime = "slime";
                public const string Troll = "troll";
                public const string Ogre = "ogre";
            }

            public override string Name => "send";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "kind", this.kind);
            }
        }

        public sealed class SendReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public SendReply() { }

            public long income;
        }

        public sealed class SurrenderCommand : global::Duskhold.Command<object>
        {
            public override string Name => "surrender";
        }

        public static class Messages
        {
        }
    }
}
