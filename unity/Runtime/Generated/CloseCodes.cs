// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class CloseCodes
    {
        public const int Replaced = 4100;
        public const int Kicked = 4101;
        public const int Expired = 4102;
        public const int Banned = 4103;
    }
}
