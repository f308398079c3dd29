import type { Game } from "../engine/game.ts";
import type { Admission } from "../matchmaking/admission.ts";
import type { Services } from "../rooms/services.ts";
import type { Limits } from "./limits.ts";
import type { Tokens } from "./tokens.ts";

/** What routes are given. */
export interface HttpContext extends Services {
  games: ReadonlyMap<string, Game>;
  admission: Admission;
  tokens: Tokens;
  limits: Limits;
}
