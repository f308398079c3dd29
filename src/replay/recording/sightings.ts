import type { Schema } from "@colyseus/schema";
import type { Viewer } from "../../engine/match/viewer.ts";
import type { Match } from "../../engine/match.ts";
import type { Snapshot } from "../../wire/state/snapshot.ts";
import type { Frame } from "../format.ts";
import type { FrameWriter } from "./frame-writer.ts";

/** Follows what the game's `view` shows each player, in one writer's node ids. */
export class Sightings {
  readonly #known = new Map<string, { viewer: Viewer; version: number; ids: Set<number> }>();

  constructor(
    private readonly match: Match,
    private readonly snapshot: Snapshot,
    private readonly writer: FrameWriter,
  ) {}

  /** Call after each frame is written, since that gives new entities their ids. */
  changes(): Frame["seen"] {
    const { match, snapshot, writer } = this;
    if (!match.game.view) return undefined;
    const changes: Frame["seen"] = [];
    for (const { id: playerId } of match.players) {
      const viewer = match.viewerOf(playerId) as Viewer;
      const known = this.#known.get(playerId);
      const isCurrent = known?.viewer === viewer && known.version === viewer.version && !writer.hasRenumbered;
      if (isCurrent && !snapshot.relocated.some((entity) => viewer.sees(entity as Schema))) continue;
      const ids = new Set<number>();
      for (const entity of viewer.shown)
        for (const home of snapshot.homesOf(entity)) ids.add(writer.idOf(home) as number);
      const shown = [...ids].filter((id) => !known?.ids.has(id));
      const hidden = [...(known?.ids ?? [])].filter((id) => !ids.has(id));
      if (shown.length + hidden.length > 0) changes.push([playerId, shown, hidden]);
      this.#known.set(playerId, { viewer, version: viewer.version, ids });
    }
    return changes.length > 0 ? changes : undefined;
  }
}
