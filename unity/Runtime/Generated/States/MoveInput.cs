// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public partial class MoveInput : global::Colyseus.Schema.Schema
    {
        #if UNITY_5_3_OR_NEWER
        [global::UnityEngine.Scripting.Preserve]
        #endif
        public MoveInput() { }

        [global::Colyseus.Schema.Type(0, "number")]
        public double moveX = 0;

        [global::Colyseus.Schema.Type(1, "number")]
        public double moveY = 0;

        [global::Colyseus.Schema.Type(2, "uint8")]
        public byte facing = 0;

        [global::Colyseus.Schema.Type(3, "int16")]
        public short pitch = 0;

        [global::Colyseus.Schema.Type(4, "boolean")]
        public bool run = false;
    }
}
