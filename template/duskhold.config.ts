import { defineRoom } from "colyseus";
import type { ServerConfig } from "duskhold";
import { coins } from "./src/coins.ts";
import { Lounge } from "./src/lounge.ts";

export default {
  games: [coins],
  rooms: { lounge: defineRoom(Lounge) },
  publicDir: "public",
} satisfies ServerConfig;
