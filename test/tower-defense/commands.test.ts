import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RULES } from "../../src/games/tower-defense/content/rules.ts";
import { TOWER_KINDS, TOWERS } from "../../src/games/tower-defense/content/towers.ts";
import { SEND_KINDS, SENDS } from "../../src/games/tower-defense/content/waves.ts";
import { faults } from "../../src/games/tower-defense/faults.ts";
import { freeSpot, startDuel } from "./duel.ts";

type Duel = ReturnType<typeof startDuel>;

const build = ({ match, annLane }: Duel, kind = "arrow") =>
  match.command("ann", "build", { kind, ...freeSpot(annLane) }) as { towerId: string };
const firstTower = (player: Duel["ann"]) => [...player.towers.keys()][0]!;

describe("commands", () => {
  it("build, upgrade, aim and sell a tower for 70% of all that was paid", () => {
    const duel = startDuel();
    const { match, ann } = duel;
    const { towerId } = build(duel);
    expect(match.command("ann", "upgrade", { towerId })).toEqual({ tier: 2 });
    match.command("ann", "aim", { towerId, targeting: "nearest" });
    expect(ann.towers.get(towerId)!.toJSON()).toMatchObject({ kind: "arrow", tier: 2, targeting: "nearest" });
    expect(ann.gold).toBe(450 - 100 - 180);
    expect(match.command("ann", "sell", { towerId })).toEqual({ refund: 196 });
    expect(ann.gold).toBe(450 - 280 + 196);
    expect(match.command("ann", "sell", { towerId })).toBe("no-such-tower");
  });

  it("refund nothing for a starting tower but its upgrades", () => {
    const { match, ann } = startDuel();
    expect(match.command("ann", "sell", { towerId: firstTower(ann) })).toEqual({ refund: 0 });
    match.command("ann", "upgrade", { towerId: firstTower(ann) });
    expect(match.command("ann", "sell", { towerId: firstTower(ann) })).toEqual({ refund: 126 });
  });

  it("send monsters into the other lane and raise the income, which is paid every 6 s", () => {
    const { match, ann, bob, run } = startDuel();
    expect(match.command("ann", "send", { kind: "mite" })).toEqual({ income: 65 });
    expect(ann.queuedSends).toBe(1);
    run(98);
    expect([ann.monsters.size, bob.monsters.size + bob.score, ann.queuedSends]).toEqual([0, 7, 0]);
    run(21);
    const { gold } = ann;
    run(1);
    expect(ann.gold - gold).toBe(65);
  });

  it("announce each pack 3 s or more before its first monster, until its last is through", () => {
    const { match, state, ann, bob, run } = startDuel();
    state.nextWaveTick = RULES.lastTick;
    for (const kind of ["grunt", "mite"]) match.command("ann", "send", { kind });
    const [grunts, mites] = [
      { kind: "grunt", arrivalTick: 60 },
      { kind: "mite", arrivalTick: 100 },
    ];
    run(59);
    expect([bob.incoming.toJSON(), bob.monsters.size, ann.incoming.length]).toEqual([[grunts, mites], 0, 0]);
    run(1);
    expect(bob.monsters.size).toBe(1);
    run(20);
    expect(bob.incoming.toJSON()).toEqual([mites]);
    run(60);
    expect(bob.incoming.length).toBe(0);
  });

  const refusals: [code: string, type: string, prepare: (duel: Duel) => object][] = [
    ["bad-payload", "build", () => ({ kind: "constructor", x: 100, y: 100 })],
    ["bad-payload", "build", () => ({ kind: "arrow", x: Number.NaN, y: 100 })],
    ["bad-payload", "send", () => ({ kind: "wraith" })],
    ["bad-payload", "aim", ({ ann }) => ({ towerId: firstTower(ann), targeting: "last" })],
    ["off-lane", "build", () => ({ kind: "arrow", x: -40, y: 100 })],
    ["off-lane", "build", () => ({ kind: "arrow", x: 65536 + 100, y: 100 })],
    ["on-road", "build", ({ annLane }) => ({ kind: "arrow", ...annLane.road.locate(500) })],
    ["occupied", "build", ({ annLane }) => ({ kind: "arrow", ...annLane.layout.towers[0] })],
    [
      "not-enough-gold",
      "build",
      ({ annLane }) => {
        annLane.spend("sends", 351);
        return { kind: "arrow", ...freeSpot(annLane) };
      },
    ],
    [
      "too-many-towers",
      "build",
      (duel) => {
        duel.annLane.earn("income", 9999);
        while (duel.ann.towers.size < RULES.maxTowers) build(duel);
        return { kind: "arrow", ...freeSpot(duel.annLane) };
      },
    ],
    ["no-such-tower", "sell", ({ bob }) => ({ towerId: firstTower(bob) })],
    ["no-such-tower", "upgrade", () => ({ towerId: "__proto__" })],
    [
      "max-tier",
      "upgrade",
      ({ match, ann, annLane }) => {
        annLane.earn("income", 9999);
        for (const _ of [2, 3]) match.command("ann", "upgrade", { towerId: firstTower(ann) });
        return { towerId: firstTower(ann) };
      },
    ],
    ["send-locked", "send", () => ({ kind: "runner" })],
    [
      "send-queue-full",
      "send",
      ({ match }) => {
        for (let pack = 0; pack < RULES.maxQueuedSends; pack++) match.command("ann", "send", { kind: "grunt" });
        return { kind: "grunt" };
      },
    ],
    [
      "income-too-low",
      "send",
      ({ state, ann }) => {
        state.wave = SENDS.ogre.fromWave;
        ann.income = -SENDS.ogre.income - 1;
        return { kind: "ogre" };
      },
    ],
  ];

  it.each(refusals)("refuse with %s (%s) and change nothing", (code, type, prepare) => {
    const duel = startDuel();
    const payload = prepare(duel);
    const before = duel.state.toJSON();
    expect(duel.match.command("ann", type, payload)).toBe(code);
    expect(duel.state.toJSON()).toEqual(before);
  });

  it("create no gold in any order or repetition", () => {
    const order = fc.record({
      type: fc.constantFrom("build", "upgrade", "sell", "send"),
      tower: fc.constantFrom(...TOWER_KINDS),
      send: fc.constantFrom(...SEND_KINDS),
      which: fc.nat(),
    });
    const property = fc.property(fc.array(order, { minLength: 20, maxLength: 60 }), (orders) => {
      const { match, world, ann, annLane } = startDuel();
      annLane.earn("income", 3000);
      const worth = () => [...ann.towers.values()].reduce((sum, tower) => sum + tower.paid, ann.gold);
      for (const { type, tower, send, which } of orders) {
        const before = worth();
        const towerId = [...ann.towers.keys()][which % ann.towers.size];
        match.command("ann", type, { kind: type === "send" ? send : tower, towerId, ...freeSpot(annLane) });
        expect(worth()).toBeLessThanOrEqual(before);
      }
      expect([...faults(world)]).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("offer the arrow tower as the cheapest, and affordable at the start", () => {
    const costs = TOWER_KINDS.map((kind) => TOWERS[kind].tiers[0].cost);
    expect(TOWERS.arrow.tiers[0].cost).toBe(Math.min(...costs));
    expect(build(startDuel())).toEqual({ towerId: expect.any(String) });
  });
});
