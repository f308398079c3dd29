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
        protected const float RetrySeconds = 3;

        public string server = "ws://127.0.0.1:2567";
        public string playerName = "Unity";

        SeatKeeper<TState> keeper;
        float joinAt;
        string outage = "Connecting";

        protected Client Client { get; private set; }
        protected Room<TState> Room => keeper?.Room;
        protected string PlayerId { get; private set; }
        /// <summary>True from a connection's first state until it drops or the seat is gone.</summary>
        protected bool IsLive { get; private set; }
        protected TPlayer Me => Players[PlayerId];

        /// <summary>What to tell the player while they cannot play, or null.</summary>
        string Notice
        {
            get
            {
                if (!IsLive) return outage;
                if (!Room.State.paused) return null;
                if (Room.State.countdown > 0) return $"Play goes on in {Room.State.countdown}";
                var away = new List<string>();
                foreach (TPlayer player in Players.Values)
                {
                    if (!player.bot && !player.connected) away.Add(player.name);
                }
                return away.Count > 0 ? $"Paused. Waiting for {string.Join(", ", away)}" : "Paused";
            }
        }

        public class User { public string id; }

        protected abstract MapSchema<TPlayer> Players { get; }

        protected abstract Matchmaker<TState> Matchmaker { get; }

        protected virtual Task<Room<TState>> Join() => Matchmaker.JoinOrCreate(Client);

        /// <summary>Called on every frame while <see cref="IsLive"/>, unless the match is paused.</summary>
        protected abstract void Play();

        /// <summary>Called for every patch. The first state of each connection is a whole one.</summary>
        protected abstract void Follow(TState state, bool isFirstState);

        /// <summary>Registers a game's own message handlers.</summary>
        protected virtual void Listen(Room<TState> room) { }

        void Start()
        {
            Client = new Client(server);
            keeper = new SeatKeeper<TState>(Client, Matchmaker);
            keeper.Entered += Enter;
            keeper.Interrupted += () =>
            {
                IsLive = false;
                outage = "Reconnecting";
            };
            keeper.Forwarded += seat => Debug.LogWarning($"This player's seat is now in {seat.name}.");
            keeper.Ended += reason =>
            {
                IsLive = false;
                outage = $"The seat is gone: {reason}";
            };
        }

        // Waiting is counted in frames, because Task.Delay never resumes in a WebGL build.
        void Update()
        {
            if (Time.unscaledTime >= joinAt) SignInAndJoin();
            keeper.Update(Time.unscaledDeltaTime);
            if (IsLive && !Room.State.paused) Play();
        }

        void OnGUI()
        {
            // A player's name is text, whatever tags it holds.
            if (Notice != null) GUILayout.Label(Notice, new GUIStyle(GUI.skin.box) { richText = false });
        }

        void OnDestroy()
        {
            IsLive = false;
            keeper?.Leave();
            keeper = null;
        }

        async void SignInAndJoin()
        {
            joinAt = float.PositiveInfinity;
            try
            {
                var options = new Dictionary<string, object> { { "name", playerName }, { "deviceId", DeviceId() } };
                PlayerId = PlayerId ?? (await Client.Auth.SignInAnonymously<User>(options)).user.id;
                var room = await Join();
                if (keeper != null) keeper.Keep(room);
                else _ = room.Leave();
            }
            catch (Exception error)
            {
                // A proxy's error page is not always an HttpException: some versions of the SDK fail to read it as JSON.
                Debug.LogWarning($"Could not join: {error.Message}");
                if (error.Message != "client-outdated") joinAt = Time.unscaledTime + RetrySeconds;
            }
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
            room.OnStateChange += (state, isWhole) =>
            {
                if (room != Room) return;
                bool wasLive = IsLive;
                IsLive = Players.ContainsKey(PlayerId);
                if (IsLive) Follow(state, !wasLive);
            };
            room.OnMessage(AnyRoom.Messages.Chat, line => Debug.Log($"{line.playerId}: {line.text}"));
            room.OnMessage(AnyRoom.Messages.Closing, notice => Debug.Log($"The server closes in {notice.seconds} s."));
            Listen(room);
        }

        /// <summary>Sends a command. A refusal changes nothing, and its code is one of the room's <c>Refusals</c>.</summary>
        protected async void Ask<TReply>(Command<TReply> command)
        {
            if (!IsLive) return;
            try
            {
                await Room.Request(command);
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
