using System;

namespace Duskhold
{
    /// <summary>The centimetres a second that each game allows a player now; 0 for one who cannot move.</summary>
    public static class Speed
    {
        const int SlowestPercent = 60;

        public static int Of(HorrorPlayer player, bool run)
        {
            if (player.hearts == 0) return 0;
            int percent = Math.Max(SlowestPercent, 100 - player.load);
            return (Unburdened(run && !player.winded) * percent + 50) / 100;
        }

        public static int Of(SurvivalPlayer player, bool run) => player.alive && player.connected ? Unburdened(run) : 0;

        static int Unburdened(bool run) => run ? Units.RunCmPerSecond : Units.WalkCmPerSecond;
    }
}
