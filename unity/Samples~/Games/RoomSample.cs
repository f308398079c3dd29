using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Colyseus;
using Colyseus.Schema;
using UnityEngine;

namespace Duskhold.Samples
{
    /// <summary>What every game does alike: sign in, join, send commands, and come back after a drop.</summary>
    public abstract class RoomSample<TState, TPlayer> : MonoBehaviour
        where TState : MatchState
        where TPlayer : PlayerState
    {
        const string DeviceIdKey = "duskhold.deviceId";

        public string server = "ws://127.0.0.1:2567";
        public string playerName = "Unity";

        protected Client Client { get; private set; }
        protected Room<TState> Room { get; private set; }
        protected string PlayerId { get; private set; }
        /// <summary>True from a connection's first state until it drops or the seat is gone.</summary>
        protected bool IsLive { get; private set; }
        protected TPlayer Me => Players[PlayerId];

        public class User { public string id; }
        public class ChatLine { public string playerId; public string text; }
        public class Closing { public double seconds; }

        protected abstract MapSchema<TPlayer> Players { get; }

        protected abstract Task<Room<TState>> Join();

        /// <summary>Called for every patch. The first state of each connection is a whole one.</summary>
        protected abstract void Follow(TState state, bool isFirstState);

        /// <summary>Registers a game's own message handlers.</summary>
        protected virtual void Listen(Room<TState> room) { }

        async void Start()
        {
            Client = new Client(server);
            var options = new Dictionary<string, object> { { "name", playerName }, { "deviceId", DeviceId() } };
            PlayerId = (await Client.Auth.SignInAnonymously<User>(options)).user.id;
            Enter(await Join());
        }

        async void OnDestroy()
        {
            if (Room != null) await Room.Leave();
        }

        /// <summary>The id is the player's password, so it is random. A hardware id is known to other apps.</summary>
        static string DeviceId()
        {
            if (!PlayerPrefs.HasKey(DeviceIdKey))
            {
                PlayerPrefs.SetString(DeviceIdKey, Guid.NewGuid().ToString("N"));
                PlayerPrefs.Save();
            }
            return PlayerPrefs.GetString(DeviceIdKey);
        }

        void Enter(Room<TState> room)
        {
            Room = room;
            IsLive = false;
            // By default the SDK does not reconnect in the first five seconds.
            room.Reconnection.MinUptime = 0;
            room.OnStateChange += (state, isFirstState) =>
            {
                if (room != Room) return;
                IsLive = Players.ContainsKey(PlayerId);
                if (IsLive) Follow(state, isFirstState);
            };
            room.OnDrop += code => { if (room == Room) IsLive = false; };
            room.OnLeave += code => { if (room == Room) Left(code); };
            room.OnMessage<ChatLine>("chat", line => Debug.Log($"{line.playerId}: {line.text}"));
            room.OnMessage<Closing>("closing", notice => Debug.Log($"The server closes in {notice.seconds} s."));
            room.OnMessage<SeatReservation>("seat", MoveOn);
            Listen(room);
        }

        /// <summary>A rematch is played in a new room.</summary>
        async void MoveOn(SeatReservation seat)
        {
            var finished = Room;
            Enter(await Client.ConsumeSeatReservation<TState>(seat));
            await finished.Leave();
        }

        /// <summary>The SDK reconnects by itself after a drop. If it gives up, the seat may still be held.</summary>
        async void Left(int code)
        {
            IsLive = false;
            if (code != (int)CloseCode.FAILED_TO_RECONNECT) return;
            try
            {
                var seat = await Client.Http.Post<SeatReservation>("api/me/rejoin");
                Enter(await Client.ConsumeSeatReservation<TState>(seat));
            }
            catch (HttpException error)
            {
                Debug.LogWarning($"Could not return to the match: {error.Message}");
            }
        }

        /// <summary>Sends a command. A refusal changes nothing, and its code is one of the room's <c>Refusals</c>.</summary>
        protected async void Ask(Command command)
        {
            if (!IsLive) return;
            try
            {
                await Room.Request<object>(command.Name, command.ToDictionary());
            }
            catch (RequestError error) when (!error.Faulted)
            {
                Debug.Log($"{command.Name} was refused: {error.Payload}");
            }
            catch (Exception error)
            {
                // The SDK throws a plain exception when the connection drops before the reply.
                Debug.LogWarning($"{command.Name} got no answer: {error.Message}");
            }
        }
    }
}
