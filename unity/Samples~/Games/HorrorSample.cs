using Colyseus.Schema;
using UnityEngine;

namespace Duskhold.Samples
{
    /// <summary>Arrows walk, Shift runs, Return starts the haunt, E takes loot or uses a door, F switches the lantern.</summary>
    public sealed class HorrorSample : WalkerSample<HorrorState, HorrorPlayer>
    {
        const float ReachMetres = 1.5f;

        readonly Markers friends = new Markers(PrimitiveType.Capsule, 0.6f);
        readonly Markers ghosts = new Markers(PrimitiveType.Sphere, 0.9f);
        readonly Markers loot = new Markers(PrimitiveType.Sphere, 0.3f);
        readonly Markers doors = new Markers(PrimitiveType.Cube, 0.9f);

        protected override MapSchema<HorrorPlayer> Players => Room.State.players;

        protected override Matchmaker<HorrorState> Matchmaker => Horror.Matchmaker;

        protected override int CmPerSecond(bool run) => Speed.Of(Me, run);

        /// <summary>Ghosts, loot and doors are in the state only while this player can see or hear them.</summary>
        protected override void Show(HorrorState state)
        {
            friends.Show(state.players, player => player.id == PlayerId ? (Vector3?)null : Place(player.x, player.y));
            ghosts.Show(state.ghosts, ghost => Place(ghost.x, ghost.y));
            loot.Show(state.loot, piece => Place(piece.x, piece.y));
            // An open door sinks into the floor.
            doors.Show(state.doors, door => Place(door.x, door.y) + new Vector3(0, door.open ? -0.8f : 0, 0));
            foreach (HorrorDoor door in state.doors.Values)
            {
                Plan.SetSolid(FloorPlan.TileOf(door.x), FloorPlan.TileOf(door.y), !door.open);
            }
        }

        protected override void Act()
        {
            if (Input.GetKeyDown(KeyCode.Return))
            {
                Ask(new Horror.StartCommand { difficulty = Horror.StartCommand.DifficultyValues.Easy });
            }
            if (Input.GetKeyDown(KeyCode.F)) Ask(new Horror.LanternCommand { on = !Me.lit });
            if (!Input.GetKeyDown(KeyCode.E)) return;
            string id = loot.Nearest(transform.position, ReachMetres) ?? doors.Nearest(transform.position, ReachMetres);
            if (id != null) Ask(new Horror.InteractCommand { id = id });
        }
    }
}
