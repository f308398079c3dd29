// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class PlayerState : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public PlayerState() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string id = "";

        [global::Colyseus.Schema.Type(1, "string")]
        public string name = "";

        [global::Colyseus.Schema.Type(2, "boolean")]
        public bool bot = false;

        [global::Colyseus.Schema.Type(3, "boolean")]
        public bool connected = true;

        [global::Colyseus.Schema.Type(4, "uint16")]
        public ushort ping = 0;

        [global::Colyseus.Schema.Type(5, "int32")]
        public int score = 0;

        [global::Colyseus.Schema.Type(6, "string")]
        public string result = "";

        [global::Colyseus.Schema.Type(7, "boolean")]
        public bool wantsRematch = false;
    }
}
