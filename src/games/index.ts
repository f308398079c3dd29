import type { Game } from "../engine/game.ts";
import { horror } from "./horror/game.ts";
import { survival } from "./survival/game.ts";
import { towerDefense } from "./tower-defense/game.ts";

export const BUILT_IN_GAMES: readonly Game[] = [towerDefense, horror, survival];

export function gameNamed(name: string): Game {
  const game = BUILT_IN_GAMES.find((candidate) => candidate.name === name);
  if (game) return game;
  throw new Error(`There is no game "${name}". Choose from ${BUILT_IN_GAMES.map((other) => other.name).join(", ")}.`);
}
