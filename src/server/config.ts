import type { RegisteredHandler } from "@colyseus/core";
import type { Express } from "express";
import type { EntityManager } from "typeorm";
import type { Game } from "../engine/game.ts";
import type { AuthConfig, Provider, ProviderUser } from "../http/auth/options.ts";
import type { Catalogue } from "../matchmaking/admission.ts";
import type { MatchSummary } from "../storage/records/history.ts";
import type { UserSchema } from "../storage/user/schema.ts";
import type { RouteTools, ServerTools } from "./tools.ts";

export type { AuthConfig, MatchSummary, Provider, ProviderUser, RouteTools, ServerTools };

export interface ServerHooks {
  /** Called at least once for each match, after its result is stored. It is called again until it does not throw. */
  matchEnded?(match: MatchSummary, tools: ServerTools): unknown;
  /** Runs in the transaction that deletes the player, before their rows go. A throw keeps the player. */
  playerDeleted?(playerId: string, manager: EntityManager, tools: ServerTools): unknown;
}

/** What `serve` takes. */
export interface ServerConfig extends UserSchema {
  /** Each is served in a room of its own name. */
  games?: readonly Game[];
  /** Colyseus rooms by name, from `defineRoom`: ordinary ones, and subclasses of `GameRoom`. */
  rooms?: Record<string, RegisteredHandler>;
  /** Adds HTTP routes, behind Duskhold's own and within the same limits. */
  routes?(app: Express, tools: RouteTools): unknown;
  /** A folder that is served at `/`, in place of the bundled site. */
  publicDir?: string;
  auth?: AuthConfig;
  on?: ServerHooks;
  admit?: Catalogue["admit"];
}
