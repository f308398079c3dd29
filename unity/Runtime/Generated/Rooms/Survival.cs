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
        }

        public sealed class AttackCommand : global::Duskhold.Command<object>
        {
            public int? facing;

            public override string Name => "attack";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "facing", this.facing);
            }
        }

        public sealed class PickUpCommand : global::Duskhold.Command<object>
        {
            public string id;

            public override string Name => "pickUp";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "id", this.id);
            }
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

        public sealed class UseCommand : global::Duskhold.Command<object>
        {
            public int slot;

            public override string Name => "use";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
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

        public sealed class DropCommand : global::Duskhold.Command<object>
        {
            public int slot;

            public override string Name => "drop";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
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

        public sealed class StoreCommand : global::Duskhold.Command<object>
        {
            public int slot;

            public override string Name => "store";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
        }

        public sealed class TakeCommand : global::Duskhold.Command<object>
        {
            public int slot;

            public override string Name => "take";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "slot", this.slot);
            }
        }

        public sealed class CraftCommand : global::Duskhold.Command<object>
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
            }

            public override string Name => "craft";

            protected override void PutFields(global::System.Collections.Generic.Dictionary<string, object> fields)
            {
                Put(fields, "kind", this.kind);
            }
        }

        public sealed class BuildCommand : global::Duskhold.Command<object>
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

        public sealed class DemolishCommand : global::Duskhold.Command<object>
        {
            public string id;

            public override string Name => "demolish";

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
