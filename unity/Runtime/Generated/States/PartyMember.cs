// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class PartyMember : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public PartyMember() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string id = "";

        [global::Colyseus.Schema.Type(1, "string")]
        public string name = "";

        [global::Colyseus.Schema.Type(2, "boolean")]
        public bool connected = true;
    }
}
