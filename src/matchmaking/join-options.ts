import { z } from "zod";
import { BOT_LEVELS, type Game } from "../engine/game.ts";
import { parseOrThrow } from "../engine/parsing.ts";
import { withoutNulls } from "../protocol/nulls.ts";
import { Refused } from "../protocol/refusals.ts";
import type { RoomSetup } from "./listing.ts";

function parse<T>(schema: z.ZodType<T>, options: object): T {
  return parseOrThrow(schema, withoutNulls(options), (path, words) => new Refused("bad-option", `${path}: ${words}`));
}

/** The options that belong to the player, such as a character type. */
export function playerOptions(game: Game, options: object): object | undefined {
  return game.joinOptions && parse(game.joinOptions, options);
}

/** The options that shape a new room. Anything else that the client sent is dropped here. */
export function roomSetup(game: Game, options: object, hasMap: (id: string) => boolean): RoomSetup {
  const { private: isPrivate } = parse(z.object({ private: z.boolean().default(false) }), options);
  const { map } = game.defaultMap ? parse(z.object({ map: z.string().optional() }), options) : {};
  const isDuel = game.bot && game.starts === "when-full";
  const { bot } = isDuel ? parse(z.object({ bot: z.enum(BOT_LEVELS).optional() }), options) : {};
  if (map !== undefined && !hasMap(map)) throw new Refused("unknown-map");
  return { inviteOnly: isPrivate || bot !== undefined, mapId: map, bots: bot ? Array(game.seats - 1).fill(bot) : [] };
}
