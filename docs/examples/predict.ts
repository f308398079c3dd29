import { type Client, type InputHandle, Reconciler } from "@colyseus/sdk";
import { Grid, type MoveInput, type SurvivalState, WALK_CM_PER_SECOND, walk } from "duskhold/client";

/** Call `tick(performance.now())` on the result in each frame, and draw its `state`. It moves on every `input.send()`. */
export async function predict(client: Client, state: SurvivalState, playerId: string, input: InputHandle<MoveInput>) {
  const { data } = await client.http.get(`/api/maps/${state.mapId}`);
  // Keep this up to date: `grid.setUnder(thing, BARRIER)` for a built wall or a shut door, and `FLOOR` when it is gone.
  const grid = Grid.fromRows(data.rows);
  const me = state.players.get(playerId);
  if (!me) throw new Error("Wait for the first state.");
  return new Reconciler(me, {
    input,
    fields: ["x", "y", "facing", "pitch", "carryX", "carryY"],
    stepMs: 50,
    // A client that runs, or carries a load, passes that speed instead.
    step: (_context, body, intent) => walk(grid, body, intent, WALK_CM_PER_SECOND),
  });
}
