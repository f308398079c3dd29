import type { Game } from "../engine/game.ts";
import { survival } from "../games/survival/game.ts";
import type { SurvivalState } from "../games/survival/state.ts";
import { GameRoom } from "./game-room.ts";

/** Up to eight players forage, craft and hold a core, with characters that are saved. */
export class SurvivalRoom extends GameRoom<SurvivalState> {
  static override game: Game = survival;
}
