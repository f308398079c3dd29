import type { ServerConfig } from "duskhold";
import { arena } from "./src/arena.ts";
import { shop } from "./src/shop.ts";

export default { games: [arena], publicDir: "public", ...shop } satisfies ServerConfig;
