import type { Game } from "../engine/game.ts";
import { towerDefense } from "../games/tower-defense/game.ts";
import type { TowerDefenseState } from "../games/tower-defense/state.ts";
import { GameRoom } from "./game-room.ts";

/** A duel: two lanes of towers, and monsters sent to the rival. */
export class TowerDefenseRoom extends GameRoom<TowerDefenseState> {
  static override game: Game = towerDefense;
}
