// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class DuelPack : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public DuelPack() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string kind = "grunt";

        [global::Colyseus.Schema.Type(1, "uint16")]
        public ushort arrivalTick = 0;
    }
}
