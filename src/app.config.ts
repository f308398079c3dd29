import { defineRoom } from "@colyseus/core";
import { HorrorRoom } from "./rooms/horror-room.ts";
import { SurvivalRoom } from "./rooms/survival-room.ts";
import { TowerDefenseRoom } from "./rooms/tower-defense-room.ts";
import type { ServerConfig } from "./server/config.ts";

/** What `duskhold serve` serves. The server adds `party`, and `ranked` for the games that are rated. */
export default {
  rooms: {
    tower_defense: defineRoom(TowerDefenseRoom),
    horror: defineRoom(HorrorRoom),
    survival: defineRoom(SurvivalRoom),
  },
} satisfies ServerConfig;
