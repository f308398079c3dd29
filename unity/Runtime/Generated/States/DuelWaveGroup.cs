// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class DuelWaveGroup : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public DuelWaveGroup() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string kind = "grunt";

        [global::Colyseus.Schema.Type(1, "uint8")]
        public byte count = 0;
    }
}
