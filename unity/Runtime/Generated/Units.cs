// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class Units
    {
        public const int TileCm = 100;
        public const int BodyRadiusCm = 30;
        public const int WalkCmPerSecond = 300;
        public const int RunCmPerSecond = 450;
        public const int TicksPerSecond = 20;
        public const int FullTilt = 100;
        public const int FullTurn = 256;
    }
}
