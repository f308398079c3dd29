// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class HorrorState : MatchState
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public HorrorState() { }

        [global::Colyseus.Schema.Type(13, "map", typeof(global::Colyseus.Schema.MapSchema<HorrorPlayer>))]
        public global::Colyseus.Schema.MapSchema<HorrorPlayer> players = new global::Colyseus.Schema.MapSchema<HorrorPlayer>();

        [global::Colyseus.Schema.Type(14, "map", typeof(global::Colyseus.Schema.MapSchema<Ghost>))]
        public global::Colyseus.Schema.MapSchema<Ghost> ghosts = new global::Colyseus.Schema.MapSchema<Ghost>();

        [global::Colyseus.Schema.Type(15, "map", typeof(global::Colyseus.Schema.MapSchema<HorrorLoot>))]
        public global::Colyseus.Schema.MapSchema<HorrorLoot> loot = new global::Colyseus.Schema.MapSchema<HorrorLoot>();

        [global::Colyseus.Schema.Type(16, "map", typeof(global::Colyseus.Schema.MapSchema<HorrorDoor>))]
        public global::Colyseus.Schema.MapSchema<HorrorDoor> doors = new global::Colyseus.Schema.MapSchema<HorrorDoor>();

        [global::Colyseus.Schema.Type(17, "array", typeof(global::Colyseus.Schema.ArraySchema<HorrorHub>))]
        public global::Colyseus.Schema.ArraySchema<HorrorHub> hubs = new global::Colyseus.Schema.ArraySchema<HorrorHub>();

        [global::Colyseus.Schema.Type(18, "string")]
        public string difficulty = "normal";

        [global::Colyseus.Schema.Type(19, "uint8")]
        public byte stage = 0;

        [global::Colyseus.Schema.Type(20, "uint8")]
        public byte stageCount = 4;

        [global::Colyseus.Schema.Type(21, "boolean")]
        public bool shopping = false;

        [global::Colyseus.Schema.Type(22, "uint16")]
        public ushort secondsLeft = 0;

        [global::Colyseus.Schema.Type(23, "uint16")]
        public ushort quota = 0;

        [global::Colyseus.Schema.Type(24, "uint16")]
        public ushort banked = 0;

        [global::Colyseus.Schema.Type(25, "array", typeof(global::Colyseus.Schema.ArraySchema<HorrorRoomLabel>))]
        public global::Colyseus.Schema.ArraySchema<HorrorRoomLabel> rooms = new global::Colyseus.Schema.ArraySchema<HorrorRoomLabel>();

        [global::Colyseus.Schema.Type(26, "array", typeof(global::Colyseus.Schema.ArraySchema<HidingPlace>))]
        public global::Colyseus.Schema.ArraySchema<HidingPlace> hidingPlaces = new global::Colyseus.Schema.ArraySchema<HidingPlace>();

        [global::Colyseus.Schema.Type(27, "map", typeof(global::Colyseus.Schema.MapSchema<GhostSound>))]
        public global::Colyseus.Schema.MapSchema<GhostSound> sounds = new global::Colyseus.Schema.MapSchema<GhostSound>();

        [global::Colyseus.Schema.Type(28, "uint8")]
        public byte voteSeconds = 0;
    }
}
