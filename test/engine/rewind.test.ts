import { expect, it } from "vitest";
import { defineGame, MatchState, mapFromRows, type Point, t, WalkerState } from "../../src/entry/engine.ts";
import { testMatch } from "../../src/testing/test-match.ts";

const range = defineGame({
  name: "range",
  State: MatchState.extend({ players: t.map(WalkerState) }, "RangeState"),
  Player: WalkerState,
  seats: 2,
  starts: "at-once",
  movement: { speed: () => 200 },
  setup: () => ({ ducks: [] as Point[] }),
  bodies: (world) => world.ducks,
  tick(world) {
    for (const duck of world.ducks) duck.x++;
  },
});
const options = { players: ["ann"], map: mapFromRows("lane", ["S........."]) };

it("gives a player's position of up to six ticks ago, and no further back", () => {
  const match = testMatch({ ...range, bodies: undefined }, options);
  for (let tick = 0; tick < 20; tick++) {
    match.input("ann", { moveX: 100, moveY: 0, facing: 0 });
    match.tick();
  }
  const ago = (ticks: number) => match.world.rewind(match.players[0]!, ticks).x;
  expect([0, 1, 6, 7, 100, -3, 1.4, Number.NaN].map(ago)).toEqual([250, 240, 190, 190, 190, 250, 240, 250]);

  // A step that no client has been shown yet.
  match.input("ann", { moveX: 100, moveY: 0, facing: 0 });
  expect([0, 1].map(ago)).toEqual([260, 240]);
});

it("does the same for the game's own bodies, as others come and go", () => {
  const match = testMatch(range, options);
  const [first, second, late] = [100, 200, 300].map((x) => ({ x, y: 5 })) as [Point, Point, Point];
  match.world.ducks = [first, second];
  match.tick(10);
  match.world.ducks = [second, late];
  expect(match.world.rewind(late, 4)).toEqual({ x: 300, y: 5 });
  match.tick(2);
  expect([second, late].map((duck) => match.world.rewind(duck, 4).x)).toEqual([208, 301]);
});

it("looks no further back than the start of the match", () => {
  const match = testMatch(range, options);
  match.world.ducks = [{ x: 0, y: 0 }];
  match.tick(2);
  expect(match.world.rewind(match.world.ducks[0]!, 6).x).toBe(1);
});

it("says so when a game rewinds an entity and has no bodies", () => {
  const { world } = testMatch({ ...range, bodies: undefined }, options);
  expect(() => world.rewind({ x: 0, y: 0 }, 2)).toThrow('"range" must list it in its bodies');
});
