// Generated from the server's definitions. Do not edit.

namespace Duskhold
{
    public static class Bindings
    {
        public const string Schema = "tower_defense:a715e9bfd463,horror:c9a108c266c5,survival:31090a86c3e2,ranked:52f6017c11d6,party:42a12f31ce59";
    }
}
