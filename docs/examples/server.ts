import { BUILT_IN_GAMES, serve } from "duskhold";
import { tag } from "./tag.ts";

await serve({ games: [...BUILT_IN_GAMES, tag] });
