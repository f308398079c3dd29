import type { RegisteredHandler } from "@colyseus/core";
import type { Game } from "../engine/game.ts";
import type { Catalogue } from "../matchmaking/admission.ts";

/** What `serve` takes. */
export interface ServerConfig {
  /** Each is served in a room of its own name. */
  games?: readonly Game[];
  /** Colyseus rooms by name, from `defineRoom`: ordinary ones, and subclasses of `GameRoom`. */
  rooms?: Record<string, RegisteredHandler>;
  admit?: Catalogue["admit"];
}
