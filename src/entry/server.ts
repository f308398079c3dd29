// The package's `duskhold` entry point. What it exports is a promise to users.
import type { ServerConfig } from "../server/config.ts";
import { runServer } from "../server/run.ts";

export type { GhostRow, HorrorContent, LootRow, StageRow } from "../games/horror/content.ts";
export { horrorWith } from "../games/horror/game.ts";
export type { GhostBehaviour, GhostSelf } from "../games/horror/ghosts/kinds.ts";
export type { HorrorOptions } from "../games/horror/options.ts";
export type { Ghost, HorrorPlayer } from "../games/horror/state.ts";
export { BUILT_IN_GAMES } from "../games/index.ts";
export type { SurvivalChanges } from "../games/survival/content/changes.ts";
export type { Content as SurvivalContent } from "../games/survival/content/content.ts";
export { survival, survivalWith } from "../games/survival/game.ts";
export type { MonsterBehaviour, MonsterHandle } from "../games/survival/hooks.ts";
export type { DuelChanges, MonsterChange, TowerChange } from "../games/tower-defense/content/changes.ts";
export type { DuelTables } from "../games/tower-defense/content/tables.ts";
export type { Fight, FightMonster, FightTower, MonsterHook, Shot, Strike } from "../games/tower-defense/fight.ts";
export { type TowerDefense, towerDefenseWith } from "../games/tower-defense/game.ts";
export { Refusal } from "../http/refusal.ts";
export { loadMaps } from "../maps/catalogue.ts";
export { GameRoom } from "../rooms/game-room.ts";
export { HorrorRoom } from "../rooms/horror-room.ts";
export { SurvivalRoom } from "../rooms/survival-room.ts";
export { TowerDefenseRoom } from "../rooms/tower-defense-room.ts";
export type * from "../server/config.ts";

export interface DuskholdServer {
  url: string;
  /** Keeps running matches for the next start, closes everything, and gives the process its signals back. */
  stop(): Promise<void>;
}

/** Serves these games and rooms as `duskhold serve` does: with the same settings, storage, signals and monitor. One at a time. */
export async function serve(config: ServerConfig): Promise<DuskholdServer> {
  const { url, stop } = await runServer(config);
  return { url, stop };
}
