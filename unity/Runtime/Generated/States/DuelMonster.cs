// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class DuelMonster : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public DuelMonster() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string kind = "grunt";

        [global::Colyseus.Schema.Type(1, "uint16")]
        public ushort progress = 0;

        [global::Colyseus.Schema.Type(2, "uint16")]
        public ushort sinceTick = 0;

        [global::Colyseus.Schema.Type(3, "uint8")]
        public byte speed = 0;

        [global::Colyseus.Schema.Type(4, "uint8")]
        public byte health = 0;

        [global::Colyseus.Schema.Type(5, "uint8")]
        public byte marks = 0;
    }
}
