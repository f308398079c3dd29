// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class DuelSample : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public DuelSample() { }

        [global::Colyseus.Schema.Type(0, "uint16")]
        public ushort tick = 0;

        [global::Colyseus.Schema.Type(1, "uint16")]
        public ushort income = 0;

        [global::Colyseus.Schema.Type(2, "uint32")]
        public uint towerGold = 0;

        [global::Colyseus.Schema.Type(3, "uint32")]
        public uint sendGold = 0;

        [global::Colyseus.Schema.Type(4, "uint8")]
        public byte leaked = 0;
    }
}
