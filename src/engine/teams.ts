import type { Game } from "./game.ts";

/** The sides of a match. Without teams, every player is a side. */
export function sidesOf({ teams, seats }: Pick<Game, "teams" | "seats">): readonly number[] {
  return teams ?? Array(seats).fill(1);
}

/** The team with the fewest players that has room for `count` more. `taken` holds the team of each player so far. */
export function teamWithRoom(
  sizes: readonly number[],
  taken: readonly (number | undefined)[],
  count = 1,
): number | undefined {
  const sizeOf = (team: number): number => taken.filter((other) => other === team).length;
  const open = [...sizes.keys()].filter((team) => sizeOf(team) + count <= (sizes[team] as number));
  return open.sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}

/** The player's team, in a game that has teams. */
export function teamOf(player: object): number | undefined {
  return (player as { team?: number }).team;
}
