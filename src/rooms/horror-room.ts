import type { Game } from "../engine/game.ts";
import { horror } from "../games/horror/game.ts";
import type { HorrorState } from "../games/horror/state.ts";
import { GameRoom } from "./game-room.ts";

/** Up to four players carry loot out past ghosts that the server runs. */
export class HorrorRoom extends GameRoom<HorrorState> {
  static override game: Game = horror;
}
