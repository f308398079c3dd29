import { expect, test } from "vitest";
import { simulate } from "../../src/engine/simulation.ts";
import { DEFAULT_CONTENT } from "../../src/games/horror/content.ts";
import { horror, horrorWith } from "../../src/games/horror/game.ts";
import { emptyStage, hall, lobby } from "./scene.ts";

const NUMBERS = {
  patrolCmPerSecond: 150,
  chaseCmPerSecond: 400,
  sightCm: 900,
  halfAngle: 128,
  hearingPercent: 0,
  damageHearts: 1,
};
const miser = {
  ...NUMBERS,
  notices: (self, player) => player.load > 0 && self.sees(player),
  onHit(_self, player) {
    player.lit = false;
  },
};

test("the content is the merged tables, which cannot be changed afterwards, and our own game is untouched", () => {
  const { content } = horrorWith({
    stages: [{ seconds: 30 }],
    shop: { cell: { price: 5 } },
    ghosts: { miser, moth: null },
  }) as any;
  expect(content.stages).toEqual([{ seconds: 30, quota: 400, extraGhosts: 0 }]);
  expect(content.shop).toEqual({ ...DEFAULT_CONTENT.shop, cell: { price: 5 } });
  expect(Object.keys(content.ghosts)).toEqual(["miser", "hound", "statue", "siren", "sleeper"]);
  expect(content.ghosts.miser).toEqual(NUMBERS);
  expect(() => Object.assign(content.stages[0], { seconds: 1 })).toThrow("read only");
  expect(horror.content).toEqual(DEFAULT_CONTENT);
});

test("rules, commands and bots play by the tables that are served", () => {
  const game = horrorWith({
    stages: Array(5).fill({ seconds: 30, quota: 100 }),
    loot: { ring: { value: 70 } },
    shop: { bandage: { price: 999 }, cell: { price: 999 }, tonic: { price: 1 } },
    hearts: 5,
    shopSeconds: 7,
    wageCoins: 2,
  });
  const scene = lobby({ game });
  const bot = scene.match.addBot("hard");
  expect(scene.world.content).toBe(game.content);
  expect(scene.match.command("p1", "start", { stages: 6 })).toBe("bad-payload");
  scene.start();
  expect(scene.state).toMatchObject({ stageCount: 5, secondsLeft: 30, quota: 70 });
  expect(scene.me.hearts).toBe(5);
  scene.give(scene.me, "ring");
  expect(scene.until(() => scene.state.shopping, 31)).toBe(30);
  expect(scene.until(() => scene.state.stage === 2, 8)).toBe(7);
  expect(bot).toMatchObject({ tonic: true, cell: false, coins: 1 });
});

test("a new kind of ghost comes on the first night, and follows its own rule", () => {
  const game = horrorWith({ ghosts: { miser } });
  const first = lobby({ game });
  first.start("easy");
  expect([...first.state.ghosts.values()].map(({ kind }) => kind)).toEqual(["miser", "hound", "moth"]);

  const scene = emptyStage({ game });
  scene.put(scene.me, 16, 3);
  const ghost = scene.ghost("miser", 20, 3);
  scene.run(1, () => expect(ghost.targetId).toBe(""));
  scene.give(scene.me, "ring");
  scene.until(() => scene.me.hearts === 2, 4);
  expect(scene.me.lit).toBe(false);
});

test("bots finish a run among new kinds of ghost and loot without breaking a rule", () => {
  const game = horrorWith({
    stages: [
      { seconds: 40, quota: 100 },
      { seconds: 40, quota: 100 },
    ],
    ghosts: { miser, hound: { notices: () => false } },
    loot: { skull: { value: 50, weightKg: 2, commonness: 50 } },
  });
  const { faults, outcome } = simulate(game, {
    seed: 1,
    map: hall,
    levels: ["hard", "hard"],
    start: { difficulty: "easy" },
  });
  expect(faults).toEqual([]);
  expect(outcome!.reason).toBe("escaped");
});

test.each<[unknown, string]>([
  [{ stage: [] }, 'options: Unrecognized key: "stage"'],
  [{ stages: [] }, "stages: Too small"],
  [{ stages: [{ seconds: "30" }] }, "stages.0.seconds: Invalid input: expected number"],
  [{ stages: [{ quota: 70_000 }] }, "stages.0.quota: Too big"],
  [{ ghosts: { miser: NUMBERS } }, "ghosts.miser.notices: expected a function"],
  [{ ghosts: { hund: { sightCm: 100 } } }, "ghosts.hund.patrolCmPerSecond"],
  [{ ghosts: { hound: { speed: 1 } } }, 'ghosts.hound: Unrecognized key: "speed"'],
  [{ ghosts: { "Big Bad": miser } }, "ghosts.Big Bad: a kind's name is"],
  [{ ghosts: { hound: null, moth: null, statue: null, siren: null, sleeper: null } }, "ghosts: expected 1 to 32 kinds"],
  [{ shop: { sword: { price: 1 } } }, 'shop: Unrecognized key: "sword"'],
  [{ senses: { lanternCm: Number.NaN } }, "senses.lanternCm"],
  [{ teamQuotaPercent: [100, 50, 50, 50] }, "teamQuotaPercent: a larger team cannot owe less"],
  [{ stages: [{ quota: 5000 }] }, "loot: the largest quota needs about"],
])("%j is refused, with the field's name", (options, words) => {
  expect(() => horrorWith(options as any)).toThrow(`horrorWith: ${words}`);
});
