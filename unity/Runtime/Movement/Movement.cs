using System;

namespace Duskhold
{
    /// <summary>The server's movement function (src/engine/space/movement.ts and walker.ts), to the centimetre.</summary>
    public static class Movement
    {
        const int Radius = Units.BodyRadiusCm;
        const int Tile = Units.TileCm;

        /// <summary>One tick of walking. The axes run from -100 to 100; more is clamped, and NaN or infinity is 0.</summary>
        public static void Walk(FloorPlan plan, ref Body body, double moveX, double moveY, double cmPerSecond)
        {
            if (cmPerSecond == 0) return;
            int tiltX = WholeTilt(moveX);
            int tiltY = WholeTilt(moveY);
            double tilt = Math.Max(Units.FullTilt, Math.Sqrt(tiltX * tiltX + tiltY * tiltY));
            int owedX = (int)(tiltX * cmPerSecond / tilt) + body.CarryX;
            int owedY = (int)(tiltY * cmPerSecond / tilt) + body.CarryY;
            body.CarryX = owedX % Units.TicksPerSecond;
            body.CarryY = owedY % Units.TicksPerSecond;
            Slide(plan, ref body, owedX / Units.TicksPerSecond, owedY / Units.TicksPerSecond);
        }

        /// <summary>Whether a body can stand here without touching anything solid.</summary>
        public static bool Fits(FloorPlan plan, int x, int y)
        {
            for (int row = FloorPlan.TileOf(y - Radius); row <= FloorPlan.TileOf(y + Radius); row++)
            {
                for (int column = FloorPlan.TileOf(x - Radius); column <= FloorPlan.TileOf(x + Radius); column++)
                {
                    int dx = x - Math.Max(column * Tile, Math.Min((column + 1) * Tile, x));
                    int dy = y - Math.Max(row * Tile, Math.Min((row + 1) * Tile, y));
                    if (plan.IsSolid(column, row) && dx * dx + dy * dy < Radius * Radius) return false;
                }
            }
            return true;
        }

        static int WholeTilt(double value)
        {
            if (double.IsNaN(value) || double.IsInfinity(value)) return 0;
            return (int)Math.Max(-Units.FullTilt, Math.Min(Units.FullTilt, value));
        }

        static void Slide(FloorPlan plan, ref Body body, int dx, int dy)
        {
            if (dx * dx + dy * dy > Radius * Radius)
            {
                // A step longer than the radius could jump a corner.
                Slide(plan, ref body, dx / 2, dy / 2);
                Slide(plan, ref body, dx - dx / 2, dy - dy / 2);
            }
            else if (!TryMove(plan, ref body, dx, dy))
            {
                Advance(plan, ref body, Math.Sign(dx), 0, Math.Abs(dx), Math.Abs(dx) - 2 * Math.Abs(dy));
                Advance(plan, ref body, 0, Math.Sign(dy), Math.Abs(dy), Math.Abs(dy) - 2 * Math.Abs(dx));
            }
        }

        /// <summary>Up to <paramref name="sidewaysCm"/> of the length may go on rounding a corner.</summary>
        static void Advance(FloorPlan plan, ref Body body, int unitX, int unitY, int lengthCm, int sidewaysCm)
        {
            int sidesteps = 0;
            for (int left = lengthCm; left > 0; left--)
            {
                if (TryMove(plan, ref body, unitX, unitY)) continue;
                if (sidesteps++ >= sidewaysCm || !Sidestep(plan, ref body, unitX, unitY)) return;
            }
        }

        /// <summary>A shoulder caught on a door frame slips toward the middle of the opening.</summary>
        static bool Sidestep(FloorPlan plan, ref Body body, int unitX, int unitY)
        {
            if (plan.IsSolid(FloorPlan.TileOf(body.X) + unitX, FloorPlan.TileOf(body.Y) + unitY)) return false;
            int sideX = unitX == 0 ? Math.Sign(Tile / 2 - body.X % Tile) : 0;
            int sideY = unitY == 0 ? Math.Sign(Tile / 2 - body.Y % Tile) : 0;
            return TryMove(plan, ref body, sideX, sideY);
        }

        static bool TryMove(FloorPlan plan, ref Body body, int dx, int dy)
        {
            if (!Fits(plan, body.X + dx, body.Y + dy)) return false;
            body.X += dx;
            body.Y += dy;
            return true;
        }
    }
}
