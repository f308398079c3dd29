import { expect, it } from "vitest";
import { causeOf } from "../../src/web/tower-defense/cause.ts";

const EVEN = { income: 200, towerGold: 4000, sendGold: 1000, gold: 50 };

it.each([
  ["income", { income: 500, towerGold: 9000 }, {}, [500, 200]],
  ["unspent", { income: 500 }, { towerGold: 1000, gold: 4000 }, [50, 4000]],
  ["towers", {}, { income: 400, towerGold: 2000, sendGold: 3500 }, [4000, 2000]],
  ["sends", { sendGold: 2000 }, {}, [2000, 1000]],
  ["close", { income: 210 }, {}, [1000, 1000]],
])("a result is put down to %s", (name, winner, loser, figures) => {
  expect(causeOf({ ...EVEN, ...winner }, { ...EVEN, ...loser })).toEqual({
    name,
    winner: figures[0],
    loser: figures[1],
  });
});
