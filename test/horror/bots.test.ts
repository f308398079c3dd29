import { expect, test } from "vitest";
import { distance } from "../../src/engine/space/geometry.ts";
import { emptyStage, lobby, shipped } from "./scene.ts";

/** For each map. More of them give the figures in the docs. */
const NIGHTS = Number(process.env.NIGHTS ?? 3);

/** Whether one person and three hard bots meet the first quota on normal. */
function meetsQuota(person: "in the hub" | "in a room" | "playing", seed: number, map: (typeof shipped)[number]) {
  const scene = lobby({ map, seed, bots: person === "playing" ? "hard" : undefined });
  for (let count = 0; count < 3; count++) scene.match.addBot("hard");
  scene.start("normal");
  if (person === "in a room") Object.assign(scene.me, scene.world.random.pick(scene.world.site.floor));
  const isMet = () => scene.state.banked >= scene.state.quota;
  scene.until(() => isMet() || scene.state.phase === "over", 181);
  return isMet();
}

test.for([
  ["in the hub", 0, 0.2],
  ["in a room", 0, 0.2],
  ["playing", 0.5, 1],
] as const)(
  "with a person %s, bots meet the quota only if led",
  { timeout: NIGHTS * 20_000 },
  ([person, least, most], test) => {
    const met = shipped.flatMap((map) =>
      Array.from({ length: NIGHTS }, (_, seed) => meetsQuota(person, seed + 1, map)),
    );
    const count = met.filter(Boolean).length;
    void test.annotate(`${count} of ${met.length} met`);
    expect(count / met.length).toBeGreaterThanOrEqual(least);
    expect(count / met.length).toBeLessThanOrEqual(most);
  },
);

function withBot() {
  const scene = emptyStage();
  const bot = scene.match.addBot("normal");
  const walkEast = () => scene.match.input("p1", { moveX: 100, moveY: 0, facing: 0 });
  return { ...scene, bot, walkEast };
}

test("a bot follows a person, takes the loot that they pass, and banks it when they go home", () => {
  const { bot, me, walkEast, ...scene } = withBot();
  scene.loot("goblet", 18, 2);
  scene.run(5);
  expect(bot.load).toBe(0);
  scene.run(7, walkEast);
  scene.until(() => bot.load > 0 && distance(bot, me) < 400, 8);
  scene.put(me, 6, 3);
  scene.until(() => scene.state.banked === 30, 12);
});

test("a bot goes to a beacon for the loot there, and raises a person however far away", () => {
  const { bot, me, ...scene } = withBot();
  scene.loot("goblet", 14, 3);
  scene.match.command("p1", "beacon", { x: 1400, y: 350 });
  scene.until(() => bot.score === 30, 20);
  scene.put(me, 38, 3);
  scene.fell(me);
  scene.until(() => me.hearts === 1, 20);
});

test("bots have names of their own", () => {
  const { match } = lobby();
  expect([1, 2, 3].map(() => match.addBot("easy").name)).toEqual(["Mina", "Jonas", "Edith"]);
});
