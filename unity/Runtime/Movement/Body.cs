namespace Duskhold
{
    /// <summary>A position in whole centimetres. The carries keep the twentieths left over from the last step.</summary>
    public struct Body
    {
        public int X;
        public int Y;
        public int CarryX;
        public int CarryY;

        /// <summary>Where the server has a player. Only the player's own client is sent the carries.</summary>
        public static Body Of(WalkerState player) =>
            new Body { X = player.x, Y = player.y, CarryX = player.carryX, CarryY = player.carryY };
    }
}
