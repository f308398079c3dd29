// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class Bindings
    {
        public const string Schema = "tower_defense:a715e9bfd463,horror:5ee5d4ec1b2a,survival:31090a86c3e2,ranked:52f6017c11d6,party:42a12f31ce59";
    }
}
