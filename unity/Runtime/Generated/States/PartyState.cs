// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class PartyState : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public PartyState() { }

        [global::Colyseus.Schema.Type(0, "string")]
        public string hostId = "";

        [global::Colyseus.Schema.Type(1, "map", typeof(global::Colyseus.Schema.MapSchema<PartyMember>))]
        public global::Colyseus.Schema.MapSchema<PartyMember> players = new global::Colyseus.Schema.MapSchema<PartyMember>();

        [global::Colyseus.Schema.Type(2, "string")]
        public string queuedFor = "";
    }
}
