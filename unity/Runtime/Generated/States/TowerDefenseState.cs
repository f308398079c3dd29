// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class TowerDefenseState : MatchState
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public TowerDefenseState() { }

        [global::Colyseus.Schema.Type(13, "map", typeof(global::Colyseus.Schema.MapSchema<DuelPlayer>))]
        public global::Colyseus.Schema.MapSchema<DuelPlayer> players = new global::Colyseus.Schema.MapSchema<DuelPlayer>();

        [global::Colyseus.Schema.Type(14, "uint16")]
        public ushort clockTick = 0;

        [global::Colyseus.Schema.Type(15, "uint8")]
        public byte wave = 0;

        [global::Colyseus.Schema.Type(16, "array", typeof(global::Colyseus.Schema.ArraySchema<DuelWaveGroup>))]
        public global::Colyseus.Schema.ArraySchema<DuelWaveGroup> nextWave = new global::Colyseus.Schema.ArraySchema<DuelWaveGroup>();

        [global::Colyseus.Schema.Type(17, "uint16")]
        public ushort nextWaveTick = 0;

        [global::Colyseus.Schema.Type(18, "uint16")]
        public ushort nextIncomeTick = 0;
    }
}
