using System;
using System.Threading.Tasks;
using Colyseus;

namespace Duskhold
{
    /// <summary>
    /// Keeps a player in their seat: it comes back after a drop, and follows a <c>seat</c> message to the next room.
    /// It replaces the SDK's reconnection, which waits on <c>Task.Delay</c> and so never resumes in a WebGL build.
    /// All time here comes from <see cref="Update"/>.
    /// </summary>
    public sealed class SeatKeeper<TState> where TState : Colyseus.Schema.Schema
    {
        /// <summary>Past the longest that a match waits for its server. One that can be reached says sooner that it is gone.</summary>
        const double GiveUpSeconds = 16 * 60;
        const double AttemptSeconds = 10;
        const double FirstPauseSeconds = 0.5;
        const double LongestPauseSeconds = 1.5;
        const double PingSeconds = 2;
        const double SilenceSeconds = 10;
        /// <summary>How long a request that got no answer may still be on its way.</summary>
        const double StrayRequestSeconds = 30;

        /// <summary>Any other failure may pass: no network, a busy server, or a proxy's error page.</summary>
        static readonly string[] FinalRefusals = { "no-seat", "not-signed-in", "client-outdated", "kicked", "banned" };

        readonly Client client;
        readonly Matchmaker<TState> matchmaker;
        readonly Random random = new Random();

        /// <summary>The attempt under way. One that finds another here was given up, and must not enter.</summary>
        object attempt;
        bool hasLeft;
        double now, lostAt, pauseSeconds, heardAt, pingAt, strayUntil;
        /// <summary>When to give up the attempt under way, or else to start the next.</summary>
        double dueAt = double.PositiveInfinity;

        public SeatKeeper(Client client, Matchmaker<TState> matchmaker)
        {
            this.client = client;
            this.matchmaker = matchmaker;
        }

        /// <summary>The connected room, or null.</summary>
        public Room<TState> Room { get; private set; }

        /// <summary>Each connection is a new room object with a new state. Add your handlers here.</summary>
        public event Action<Room<TState>> Entered;
        /// <summary>The connection is lost or the player is being moved. Another of these events follows.</summary>
        public event Action Interrupted;
        /// <summary>The seat is in another game, as after the ranked queue. Pass it to that game's <see cref="Take"/>.</summary>
        public event Action<SeatReservation> Forwarded;
        /// <summary>The seat is gone. Gives a refusal's code, <c>"unreachable"</c>, or a close code as text.</summary>
        public event Action<string> Ended;

        /// <summary>Takes charge of a room that was just joined.</summary>
        public void Keep(Room<TState> room)
        {
            Reset();
            Room = room;
            heardAt = now;
            room.Reconnection.Enabled = false;
            room.OnLeave += code => { if (room == Room) Closed(code); };
            room.OnMessage(AnyRoom.Messages.Seat, seat => { if (room == Room) Take(seat); });
            Entered?.Invoke(room);
        }

        /// <summary>Goes to the room of a reservation, and then leaves the present one.</summary>
        public void Take(SeatReservation seat)
        {
            var previous = Room;
            Reset();
            if (previous != null) Interrupted?.Invoke();
            Attempt(() => Task.FromResult(seat), previous);
        }

        /// <summary>Goes back to the seat that the player holds, as after a restart of the app.</summary>
        public void Rejoin()
        {
            var previous = Room;
            Reset();
            dueAt = now;
            if (previous == null) return;
            _ = previous.Leave(false);
            Interrupted?.Invoke();
        }

        /// <summary>Leaves the room, or stops trying to return to it.</summary>
        public void Leave()
        {
            var previous = Room;
            Reset();
            hasLeft = true;
            _ = previous?.Leave();
        }

        /// <summary>Call it on every frame, with <c>Time.unscaledDeltaTime</c>.</summary>
        public void Update(double seconds)
        {
            // While the app was paused, it could not have heard an answer.
            now += Math.Min(seconds, 1);
            if (Room != null) Watch(Room);
            else if (now < dueAt) return;
            else if (attempt == null) Attempt(() => matchmaker.Rejoin(client), null);
            else
            {
                // The SDK sets no time limit on a request or on a socket that is opening.
                strayUntil = now + StrayRequestSeconds;
                Failed();
            }
        }

        /// <summary>A socket whose network has gone, as on a change from Wi-Fi, can look open for minutes.</summary>
        void Watch(Room<TState> room)
        {
            if (now - heardAt > SilenceSeconds) Rejoin();
            else if (now >= pingAt)
            {
                pingAt = now + PingSeconds;
                room.Ping(milliseconds => { if (room == Room) heardAt = now; });
            }
        }

        void Closed(int code)
        {
            // A rejoin of our own that arrives late closes the connection, just as another device's would.
            bool isFinal = code == CloseCodes.Replaced
                ? now >= strayUntil
                : code == CloseCodes.Kicked || code == CloseCodes.Banned || code == CloseCodes.Expired ||
                  code == (int)CloseCode.CONSENTED || code == (int)CloseCode.WITH_ERROR;
            if (isFinal) End(code.ToString());
            else Rejoin();
        }

        async void Attempt(Func<Task<SeatReservation>> reserve, Room<TState> previous)
        {
            object mine = attempt = new object();
            dueAt = now + AttemptSeconds;
            SeatReservation seat;
            Room<TState> room = null;
            try
            {
                seat = await reserve();
                if (attempt != mine) return;
                if (seat.name == matchmaker.RoomName) room = await client.ConsumeSeatReservation<TState>(seat);
            }
            catch (Exception error)
            {
                if (attempt != mine) return;
                string refusal = error is HttpException ? error.Message : null;
                // A server that is bringing the room back says so, and will say when it has given up.
                if (refusal == "server-busy") lostAt = now;
                if (Array.IndexOf(FinalRefusals, refusal) >= 0) End(refusal);
                else Failed();
                return;
            }
            finally
            {
                _ = previous?.Leave();
            }

            if (room == null)
            {
                Reset();
                Forwarded?.Invoke(seat);
            }
            else if (attempt == mine) Keep(room);
            else
            {
                room.Reconnection.Enabled = false;
                // Leaving by consent gives up the seat, which a later attempt may want.
                _ = room.Leave(hasLeft);
            }
        }

        void Failed()
        {
            attempt = null;
            // Spread out, so that all who dropped together do not return together.
            dueAt = now + pauseSeconds * (1 - random.NextDouble() / 2);
            pauseSeconds = Math.Min(pauseSeconds * 2, LongestPauseSeconds);
            if (now - lostAt > GiveUpSeconds) End("unreachable");
        }

        void End(string reason)
        {
            Reset();
            Ended?.Invoke(reason);
        }

        void Reset()
        {
            Room = null;
            attempt = null;
            hasLeft = false;
            lostAt = now;
            pauseSeconds = FirstPauseSeconds;
            dueAt = double.PositiveInfinity;
        }
    }
}
