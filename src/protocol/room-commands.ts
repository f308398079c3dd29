import { z } from "zod";
import { BOT_LEVELS } from "../engine/game.ts";

const playerId = z.string().max(64);

/** The payloads of the commands that every game room has. */
export const ROOM_COMMANDS = {
  chat: z.object({ text: z.string() }),
  mute: z.object({ playerId, muted: z.boolean().default(true) }),
  kick: z.object({ playerId }),
  addBot: z.object({ level: z.enum(BOT_LEVELS).default("normal") }),
  rematch: z.object({}),
};

export type RoomCommand = keyof typeof ROOM_COMMANDS;
export type RoomPayload<Type extends RoomCommand> = z.output<(typeof ROOM_COMMANDS)[Type]>;

/** The payload of the `move` message. */
export const POSITION_REPORT = z.object({
  x: z.number(),
  y: z.number(),
  facing: z.number().default(0),
  pitch: z.number().optional(),
  run: z.boolean().optional(),
  seq: z.number().optional(),
});
