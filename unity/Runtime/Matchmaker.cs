using System.Threading.Tasks;
using Colyseus;
using Options = System.Collections.Generic.Dictionary<string, object>;

namespace Duskhold
{
    /// <summary>
    /// The ways into one game's rooms. Each sends the bindings' hash, so that a server whose state has changed since
    /// this build refuses with <c>client-outdated</c>.
    /// </summary>
    public sealed class Matchmaker<TState> where TState : Colyseus.Schema.Schema
    {
        public readonly string RoomName;
        readonly string schema;

        public Matchmaker(string roomName, string schema)
        {
            RoomName = roomName;
            this.schema = schema;
        }

        public Task<Room<TState>> JoinOrCreate(Client client, Options options = null) =>
            client.JoinOrCreate<TState>(RoomName, WithSchema(options));

        public Task<Room<TState>> Create(Client client, Options options = null) =>
            client.Create<TState>(RoomName, WithSchema(options));

        public Task<Room<TState>> Join(Client client, Options options = null) =>
            client.Join<TState>(RoomName, WithSchema(options));

        /// <summary>For the invite code of a room of this game.</summary>
        public Task<Room<TState>> JoinById(Client client, string code, Options options = null) =>
            client.JoinById<TState>(System.Uri.EscapeDataString(code), WithSchema(options));

        /// <summary>A reservation for the seat that the player holds, in whichever game that is.</summary>
        public Task<SeatReservation> Rejoin(Client client) =>
            client.Http.Post<SeatReservation>("api/me/rejoin", WithSchema(null));

        Options WithSchema(Options options) => new Options(options ?? new Options()) { ["schema"] = schema };
    }
}
