// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class SurvivalSlot : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public SurvivalSlot() { }

        [global::Colyseus.Schema.Type(0, "uint8")]
        public byte slot = 0;

        [global::Colyseus.Schema.Type(1, "string")]
        public string kind = "";

        [global::Colyseus.Schema.Type(2, "uint8")]
        public byte count = 0;
    }
}
