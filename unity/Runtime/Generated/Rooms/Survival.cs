// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class Survival
    {
        public const string RoomName = "survival";
        public static readonly global::Duskhold.Matchmaker<SurvivalState> Matchmaker = new global::Duskhold.Matchmaker<SurvivalState>(RoomName, Bindings.Schema);

        public sealed class JoinOptions : global::Duskhold.Payload
        {
            public string characterType;

            public static class CharacterTypeValues
            {
                public const string Warrior = "warrior";
                public const string Guardian = "guardian";
                public const string Forager = "forager";
            }

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "characterType", this.characterType);
            }
        }

        public static class Commands
        {
            public const string Attack = "attack";
            public const string PickUp = "pickUp";
            public const string Open = "open";
            public const string Use = "use";
            public const string Equip = "equip";
            public const string Unequip = "unequip";
            public const string Drop = "drop";
            public const string Arrange = "arrange";
            public const string Store = "store";
            public const string Take = "take";
            public const string Craft = "craft";
            public const string Build = "build";
            public const string Demolish = "demolish";
            public const string Stoke = "stoke";
        }

        public static class Refusals
        {
            public const string Dead = "dead";
            public const string CoolingDown = "cooling-down";
            public const string NotFound = "not-found";
            public const string TooFar = "too-far";
            public const string EmptySlot = "empty-slot";
            public const string NotUsable = "not-usable";
            public const string NotEquippable = "not-equippable";
            public const string InventoryFull = "inventory-full";
            public const string ChestFull = "chest-full";
            public const string MissingIngredients = "missing-ingredients";
            public const string NoWallItem = "no-wall-item";
            public const string Blocked = "blocked";
            public const string TooManyWalls = "too-many-walls";
            public const string NotHungry = "not-hungry";
            public const string NeedsFire = "needs-fire";
            public const string NoFuel = "no-fuel";
            public const string FireFull = "fire-full";
            public const string TooManyFires = "too-many-fires";
            public const string Guarded = "guarded";
        }

        public sealed class AttackCommand : global::Duskhold.Command<AttackReply>
        {
            public int? facing;

            public override string Name => "attack";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "facing", this.facing);
            }
        }

        public sealed class AttackReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public AttackReply() { }

            public long hits;
            public long kills;
            public bool warded;
            public GatheredData gathered;
            public bool? tooHard;

            public sealed class GatheredData
            {
                #if UNITY_5_3_OR_NEWER
                [global::UnityEngine.Scripting.Preserve]
                #endif
                public GatheredData() { }

                public string kind;
                public long count;
            }
        }

        public sealed class PickUpCommand : global::Duskhold.Command<PickUpReply>
        {
            public string id;

            public override string Name => "pickUp";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "id", this.id);
            }
        }

        public sealed class PickUpReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public PickUpReply() { }

            public string kind;
            public long count;
        }

        public sealed class OpenCommand : global::Duskhold.Command<object>
        {
            public string id;

            public override string Name => "open";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "id", this.id);
            }
        }

        public sealed class UseCommand : global::Duskhold.Command<UseReply>
        {
            public int slot;

            public override string Name => "use";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
        }

        public sealed class UseReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public UseReply() { }

            public string id;
        }

        public sealed class EquipCommand : global::Duskhold.Command<object>
        {
            public int slot;

            public override string Name => "equip";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
        }

        public sealed class UnequipCommand : global::Duskhold.Command<object>
        {
            public string gear;

            public static class GearValues
            {
                public const string Weapon = "weapon";
                public const string Armour = "armour";
            }

            public override string Name => "unequip";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "gear", this.gear);
            }
        }

        public sealed class DropCommand : global::Duskhold.Command<DropReply>
        {
            public int slot;

            public override string Name => "drop";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
        }

        public sealed class DropReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public DropReply() { }

            public string id;
        }

        public sealed class ArrangeCommand : global::Duskhold.Command<object>
        {
            public int from;
            public int to;

            public override string Name => "arrange";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "from", this.from);
                Put(fields, "to", this.to);
            }
        }

        public sealed class StoreCommand : global::Duskhold.Command<StoreReply>
        {
            public int slot;

            public override string Name => "store";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
        }

        public sealed class StoreReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public StoreReply() { }

            public string kind;
            public long count;
        }

        public sealed class TakeCommand : global::Duskhold.Command<TakeReply>
        {
            public int slot;

            public override string Name => "take";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
        }

        public sealed class TakeReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public TakeReply() { }

            public string kind;
            public long count;
        }

        public sealed class CraftCommand : global::Duskhold.Command<CraftReply>
        {
            public string kind;

            public static class KindValues
            {
                public const string WoodenSword = "wooden-sword";
                public const string IronSword = "iron-sword";
                public const string CrystalSword = "crystal-sword";
                public const string Dawnblade = "dawnblade";
                public const string StoneAxe = "stone-axe";
                public const string IronAxe = "iron-axe";
                public const string CrystalAxe = "crystal-axe";
                public const string WoodenSpear = "wooden-spear";
                public const string IronSpear = "iron-spear";
                public const string CrystalSpear = "crystal-spear";
                public const string ShortBow = "short-bow";
                public const string IronBow = "iron-bow";
                public const string CrystalBow = "crystal-bow";
                public const string BarkVest = "bark-vest";
                public const string HideCoat = "hide-coat";
                public const string BoneMail = "bone-mail";
                public const string IronMail = "iron-mail";
                public const string CrystalPlate = "crystal-plate";
                public const string EmberPlate = "ember-plate";
                public const string Roast = "roast";
                public const string Stew = "stew";
                public const string Pie = "pie";
                public const string Wall = "wall";
                public const string Campfire = "campfire";
            }

            public override string Name => "craft";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "kind", this.kind);
            }
        }

        public sealed class CraftReply
        {
            #if UNITY_5_3_OR_NEWER
            [global::UnityEngine.Scripting.Preserve]
            #endif
            public CraftReply() { }

            public string kind;
            public long count;
        }

        public sealed class BuildCommand : global::Duskhold.Command<BuildReply>
        {
            public double x;
            public double y;

            public override string Name => "build";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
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

            public string id;
        }

        public sealed class DemolishCommand : global::Duskhold.Command<object>
        {
            public string id;

            public override string Name => "demolish";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "id", this.id);
            }
        }

        public sealed class StokeCommand : global::Duskhold.Command<object>
        {
            public string id;

            public override string Name => "stoke";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "id", this.id);
            }
        }

        public static class Messages
        {
        }
    }
}
