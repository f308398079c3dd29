import type { Game } from "../engine/game.ts";
import { horror } from "./horror/game.ts";
import { survival } from "./survival/game.ts";
import { towerDefense } from "./tower-defense/game.ts";

export const BUILT_IN_GAMES: readonly Game[] = [towerDefense, horror, survival];
