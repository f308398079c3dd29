import type { GameState } from "../engine/state.ts";
import type { StateClass } from "./projection.ts";
import { Replay } from "./replay.ts";
import { fileSource, type ReplayAddress, serverSource } from "./sources.ts";

/** Opens a replay file, or a match on a server, at its first tick. Rejects with a `ReplayError`. */
export async function openReplay<S = GameState>(
  from: Blob | ReplayAddress,
  { State }: { State?: StateClass } = {},
): Promise<Replay<S>> {
  const replay = new Replay<S>(await (from instanceof Blob ? fileSource(from) : serverSource(from)), State);
  await replay.seek(0);
  return replay;
}
