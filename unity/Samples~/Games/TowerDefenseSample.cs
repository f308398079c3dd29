using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Colyseus;
using Colyseus.Schema;
using UnityEngine;

namespace Duskhold.Samples
{
    /// <summary>
    /// A practice duel, for a camera that looks down. A click builds an arrow tower, or upgrades the tower under it.
    /// A unit is 100 of the lane's pixels.
    /// </summary>
    public sealed class TowerDefenseSample : RoomSample<TowerDefenseState, DuelPlayer>
    {
        const float PixelsPerUnit = 100;

        readonly Markers towers = new Markers(PrimitiveType.Cylinder, 0.5f);
        readonly Markers monsters = new Markers(PrimitiveType.Sphere, 0.3f);
        int clockTick;
        float clockSetAt;
        bool wasPaused;

        protected override MapSchema<DuelPlayer> Players => Room.State.players;

        protected override Matchmaker<TowerDefenseState> Matchmaker => TowerDefense.Matchmaker;

        protected override Task<Room<TowerDefenseState>> Join() =>
            Matchmaker.Create(Client, new Dictionary<string, object> { { "bot", "easy" } });

        protected override void Follow(TowerDefenseState state, bool isFirstState)
        {
            if (isFirstState || wasPaused || state.clockTick != clockTick) clockSetAt = Time.time;
            wasPaused = state.paused;
            clockTick = state.clockTick;
            towers.Show(Me.towers, tower => Place(tower.x, tower.y));
        }

        protected override void Play()
        {
            // The server sends its tick once a second, and a monster's progress only when its speed changes.
            float tick = clockTick + Math.Min(1, Time.time - clockSetAt) * Units.TicksPerSecond;
            monsters.Show(Me.monsters, monster =>
                AlongPath(Me, monster.progress + monster.speed * (tick - monster.sinceTick) / Units.TicksPerSecond));
            if (Input.GetMouseButtonDown(0)) Click(Camera.main.ScreenPointToRay(Input.mousePosition));
        }

        void Click(Ray ray)
        {
            if (!new Plane(Vector3.up, 0).Raycast(ray, out float distance)) return;
            Vector3 spot = ray.GetPoint(distance);
            string towerId = towers.Nearest(spot, 0.3f);
            if (towerId != null) Ask(new TowerDefense.UpgradeCommand { towerId = towerId });
            else Ask(new TowerDefense.BuildCommand
            {
                kind = TowerDefense.BuildCommand.KindValues.Arrow,
                x = spot.x * PixelsPerUnit,
                y = spot.z * PixelsPerUnit,
            });
        }

        static Vector3 Place(int x, int y) => new Vector3(x / PixelsPerUnit, 0, y / PixelsPerUnit);

        static Vector3? AlongPath(DuelPlayer player, float pixels)
        {
            float left = pixels / PixelsPerUnit;
            for (int index = 1; index < player.path.Count; index++)
            {
                Vector3 from = Place(player.path[index - 1].x, player.path[index - 1].y);
                Vector3 to = Place(player.path[index].x, player.path[index].y);
                float length = Vector3.Distance(from, to);
                if (left <= length) return Vector3.Lerp(from, to, left / length);
                left -= length;
            }
            return null;
        }
    }
}
