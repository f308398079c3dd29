// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class MatchState : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public MatchState() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string phase = "lobby";

        [global::Colyseus.Schema.Type(1, "string")]
        public string matchId = "";

        [global::Colyseus.Schema.Type(2, "string")]
        public string hostId = "";

        [global::Colyseus.Schema.Type(3, "string")]
        public string mapId = "";

        [global::Colyseus.Schema.Type(4, "boolean")]
        public bool inviteOnly = false;

        [global::Colyseus.Schema.Type(5, "boolean")]
        public bool rated = false;

        [global::Colyseus.Schema.Type(6, "uint8")]
        public byte countdown = 0;

        [global::Colyseus.Schema.Type(7, "boolean")]
        public bool botOffered = false;

        [global::Colyseus.Schema.Type(8, "boolean")]
        public bool saving = false;

        [global::Colyseus.Schema.Type(9, "string")]
        public string reason = "";

        [global::Colyseus.Schema.Type(10, "uint8")]
        public byte hostOnlySeconds = 0;

        [global::Colyseus.Schema.Type(11, "boolean")]
        public bool anyoneMayStart = false;

        [global::Colyseus.Schema.Type(12, "boolean")]
        public bool paused = false;
    }
}
