// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class DuelPlayer : PlayerState
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public DuelPlayer() { }

        [global::Colyseus.Schema.Type(8, "uint32")]
        public uint gold = 0;

        [global::Colyseus.Schema.Type(9, "uint16")]
        public ushort income = 0;

        [global::Colyseus.Schema.Type(10, "uint8")]
        public byte baseHp = 0;

        [global::Colyseus.Schema.Type(11, "uint8")]
        public byte queuedSends = 0;

        [global::Colyseus.Schema.Type(12, "array", typeof(global::Colyseus.Schema.ArraySchema<DuelPoint>))]
        public global::Colyseus.Schema.ArraySchema<DuelPoint> path = new global::Colyseus.Schema.ArraySchema<DuelPoint>();

        [global::Colyseus.Schema.Type(13, "map", typeof(global::Colyseus.Schema.MapSchema<DuelTower>))]
        public global::Colyseus.Schema.MapSchema<DuelTower> towers = new global::Colyseus.Schema.MapSchema<DuelTower>();

        [global::Colyseus.Schema.Type(14, "map", typeof(global::Colyseus.Schema.MapSchema<DuelMonster>))]
        public global::Colyseus.Schema.MapSchema<DuelMonster> monsters = new global::Colyseus.Schema.MapSchema<DuelMonster>();

        [global::Colyseus.Schema.Type(15, "array", typeof(global::Colyseus.Schema.ArraySchema<DuelPack>))]
        public global::Colyseus.Schema.ArraySchema<DuelPack> incoming = new global::Colyseus.Schema.ArraySchema<DuelPack>();

        [global::Colyseus.Schema.Type(16, "array", typeof(global::Colyseus.Schema.ArraySchema<DuelSample>))]
        public global::Colyseus.Schema.ArraySchema<DuelSample> history = new global::Colyseus.Schema.ArraySchema<DuelSample>();
    }
}
