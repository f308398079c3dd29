// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class DuelTower : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public DuelTower() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string kind = "arrow";

        [global::Colyseus.Schema.Type(1, "uint8")]
        public byte tier = 1;

        [global::Colyseus.Schema.Type(2, "uint16")]
        public ushort x = 0;

        [global::Colyseus.Schema.Type(3, "uint16")]
        public ushort y = 0;

        [global::Colyseus.Schema.Type(4, "string")]
        public string targeting = "first";

        [global::Colyseus.Schema.Type(5, "uint16")]
        public ushort paid = 0;

        [global::Colyseus.Schema.Type(6, "string")]
        public string targetId = "";

        [global::Colyseus.Schema.Type(7, "boolean")]
        public bool stunned = false;
    }
}
