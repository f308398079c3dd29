// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class RankedState : MatchState
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public RankedState() { }

        [global::Colyseus.Schema.Type(13, "map", typeof(global::Colyseus.Schema.MapSchema<PlayerState>))]
        public global::Colyseus.Schema.MapSchema<PlayerState> players = new global::Colyseus.Schema.MapSchema<PlayerState>();

        [global::Colyseus.Schema.Type(14, "uint16")]
        public ushort waiting = 0;
    }
}
