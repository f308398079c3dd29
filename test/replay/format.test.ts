import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { schema, t } from "@colyseus/schema";
import { describe, expect, it } from "vitest";
import { defineGame } from "../../src/engine/game.ts";
import { Random } from "../../src/engine/random.ts";
import { MatchState, PlayerState } from "../../src/engine/state.ts";
import { horror } from "../../src/games/horror/game.ts";
import { BUILT_IN_GAMES } from "../../src/games/index.ts";
import { survival } from "../../src/games/survival/game.ts";
import { towerDefense, towerDefenseWith } from "../../src/games/tower-defense/game.ts";
import { ReplayError } from "../../src/replay/errors.ts";
import { MAX_PART_BYTES } from "../../src/replay/format.ts";
import { Replay } from "../../src/replay/replay.ts";
import { forWatchers } from "../../src/replay/writing.ts";
import { runCli } from "../support/process.ts";
import { scratchDir } from "../support/scratch.ts";
import { fileOf, openFile, plain, recorded } from "./recording.ts";

// These files were written by the first release of their format. They are never written again.
const keptPath = (name: string) => join(import.meta.dirname, "kept", `1-${name}`);
const kept = (game: string) => readFileSync(keptPath(`${game}.replay`));
const keptState = (game: string) => JSON.parse(readFileSync(keptPath(`${game}.state`), "utf8"));
const KEPT_TICK = 350;

const codeOf = (opening: Promise<unknown>) =>
  opening.then(
    () => "opened",
    (error) => (error instanceof ReplayError ? error.code : String(error)),
  );

describe.each(["tower_defense", "horror", "survival"])("the kept file of %s", (name) => {
  const expected = keptState(name);

  it("opens without any class, and with today's", async () => {
    const replay = await openFile(kept(name));
    await replay.seek(KEPT_TICK);
    expect(plain(replay.state)).toEqual(expected);
    replay.State = BUILT_IN_GAMES.find((game) => game.name === name)!.State;
    await replay.seek(KEPT_TICK);
    expect(plain(replay.state)).toMatchObject(expected);
  });

  it("opens after fields are added, removed and reordered", async () => {
    const Player = schema({ mana: t.uint8().default(7), score: t.int32(), name: t.string(), id: t.string() });
    const State = schema({ weather: t.string().default("fog"), players: t.map(Player), phase: t.string() });
    const replay = await openFile(kept(name), { State });
    await replay.seek(KEPT_TICK);
    const players = Object.entries<object>(expected.players).map(([id, player]) => [id, { ...player, mana: 7 }]);
    expect(plain(replay.state)).toEqual({ ...expected, weather: "fog", players: Object.fromEntries(players) });
  });
});

it("keeps the tables and the map that a match was played with", async () => {
  const changed = towerDefenseWith({ effects: { chainKeptPercent: 33 } });
  const match = recorded(changed, ["Ann", "Bob"]);
  match.playTo(5);
  const { content } = await openFile(await fileOf(match.parts()));
  expect(content).toEqual(JSON.parse(JSON.stringify(changed.content)));
  expect(content).not.toEqual(JSON.parse(JSON.stringify(towerDefense.content)));
  expect((await openFile(kept("tower_defense"))).content).toHaveProperty("towers.arrow");
  const { map } = await openFile(kept("horror"));
  expect([map.id, map.rows.join("").includes("+")]).toEqual(["manor", true]);
});

it.each([
  { game: towerDefense, kilobytes: 400, kinds: ["wave"] },
  { game: horror, kilobytes: 600, kinds: ["night"] },
  { game: survival, kilobytes: 1500, kinds: ["night"] },
])("records 10 minutes of $game.name in $kilobytes KB, with marks", async ({ game, kilobytes, kinds }) => {
  const names = Array.from({ length: game.seats }, (_, seat) => `Player ${seat}`);
  const { match, playTo, parts } = recorded(game, names);
  playTo(12_000);
  const file = await fileOf(parts());
  expect(match.world.tick).toBeGreaterThan(6000);
  expect((file.length * 12_000) / match.world.tick).toBeLessThan(kilobytes * 1000);
  const replay = await openFile(file);
  expect(replay.moments.map(({ kind }) => kind)).toEqual(expect.arrayContaining(kinds));
  await replay.seek(Infinity);
  expect(plain(replay.state)).toEqual({ ...match.state.toJSON(), phase: "over", reason: "over" });
});

const Card = schema({ face: t.string().default(""), weight: t.float64().default(0) }, "ReplayCard");
const Joker = Card.extend({ wild: t.boolean().default(true) }, "ReplayJoker");
const Holder = PlayerState.extend({ hand: t.array(Card).view(), pin: t.string().default("").view() }, "ReplayHolder");
const Table = MatchState.extend(
  {
    players: t.map(Holder),
    pile: t.array(Card),
    top: t.ref(Card),
    rolls: t.array("int32"),
    notes: t.map("string"),
    big: t.bigint64(),
  },
  "ReplayTable",
);
const cards = defineGame({ name: "cards", State: Table, Player: Holder, seats: 2, starts: "at-once", tick() {} });

it("gives back every state of a game that changes its collections in every way", async () => {
  const random = new Random(5);
  const below = (count: number) => random.int(0, Math.max(0, count - 1));
  const weights = [0, 1, 0.1, -3, 2 ** 53 - 1, -(2 ** 53) + 1, 1e300, Number.NaN, Infinity];
  const card = () => new (below(3) ? Card : Joker)({ face: `f\0${below(9)}`, weight: weights[below(9)] });
  const { match, step, parts } = recorded(cards, ["Ann", "Bob"]);
  const { state } = match;
  const list = () => (below(2) ? state.pile : state.players.get("p1").hand);
  const changes = [
    () => list().push(card()),
    () => list().unshift(card()),
    () => list().shift(),
    () => list().pop(),
    () => list().reverse(),
    () => Object.assign(list().at(below(3)) ?? {}, { weight: weights[below(9)] }),
    () => Object.assign(state, { top: below(4) ? card() : undefined, big: BigInt(below(99)) << 55n }),
    () => state.rolls.push(below(4)),
    () => state.rolls.length > 2 && state.rolls.splice(1, 1, below(4)),
    () => state.rolls.shift(),
    () => state.notes.set(`k${below(4)}`, `n${below(4)}`),
    () => state.notes.delete(`k${below(4)}`),
  ];
  const states = new Map<number, unknown>();
  for (step(); match.world.tick < 800; states.set(match.world.tick, state.toJSON())) {
    for (let count = below(6); count > 0; count--) changes[below(changes.length)]!();
    step();
  }
  const replay = await openFile(await fileOf(parts()));
  const inOrder = [...states.keys()].slice(0, -1);
  for (const tick of [...inOrder, ...inOrder.slice(0, 50).map(() => 1 + below(798))]) {
    await replay.seek(tick);
    expect(plain(replay.state), `tick ${tick}`).toEqual(states.get(tick));
  }
});

it("holds no name, and keeps owner-only fields and messages from watchers", async () => {
  const { match, playTo, parts, players } = recorded(cards, ['Ann "A+"', "Bob"]);
  playTo(3);
  match.state.notes.set("Bob", 'Ann "A+" beat Bob, not Bobby');
  match.state.players.get("p1").pin = "secret pin";
  match.state.players.get("p1").hand.push(new Card({ face: "secret ace" }));
  match.state.pile.push(new Card({ face: "open king" }));
  match.world.emit("toast", { Bob: "to Bob" });
  match.world.emit("whisper", { text: "secret word" }, "p1");
  playTo(8);
  const { index, segments } = parts();
  expect(segments[0]!.text).not.toMatch(/Ann|Bob\b/);

  const replay = await openFile(await fileOf({ index, segments }));
  expect(await replay.seek(7)).toEqual([
    { tick: 4, type: "toast", payload: { Bob: "to Bob" } },
    { tick: 4, type: "whisper", payload: { text: "secret word" }, playerId: "p1" },
  ]);
  expect(plain(replay.state)).toEqual(match.state.toJSON());
  replay.viewAs("p2");
  await replay.seek(0);
  expect((await replay.seek(7)).map(({ type }) => type)).toEqual(["toast"]);

  const data = await forWatchers(gzipSync(segments[0]!.text));
  expect(String(gunzipSync(data))).not.toContain("secret");
  players[0]!.name = "";
  const watched = await openFile(await fileOf({ index, segments: [{ ...segments[0], data }] }));
  await watched.seek(7);
  expect(plain(watched.state)).toMatchObject({ notes: { Bob: " beat Bob, not Bobby" }, pile: [{ face: "open king" }] });
  expect(watched.state.players.get("p1")).toMatchObject({ name: "", hand: undefined, pin: undefined });
});

it("reads as few segments for a seek, however long the match is, and lets the last of two seeks win", async () => {
  const match = recorded(cards, ["Ann"]);
  match.playTo(599);
  const { index, segments } = match.parts();
  for (const minutes of [10, 240]) {
    const read: number[] = [];
    const entries = Array.from({ length: minutes * 12 }, (_, at) => [at * 100, at * 100 + 99, 0, at % 6]);
    const segment = async (firstTick: number) => {
      read.push(firstTick);
      return segments[(firstTick / 100) % 6]!.text;
    };
    const replay = new Replay({ index: { ...index, segments: entries } as any, segment });
    await replay.seek(minutes * 600 + 250);
    expect(read).toEqual([0, 100, 200, 300].map((ticks) => minutes * 600 + ticks));
    await Promise.all([replay.seek(7), replay.seek(minutes * 600 + 60)]);
    expect(replay.tick).toBe(minutes * 600 + 60);
  }
});

describe("a bad file", () => {
  const file = kept("horror");
  const changed = (at: number, byte: number) => Buffer.from(file).fill(byte, at, at + 1);

  it("is refused with its cause", async () => {
    const match = recorded(cards, ["Ann"]);
    match.playTo(3);
    const bomb = {
      index: match.parts().index,
      segments: [{ firstTick: 0, lastTick: 9, text: " ".repeat(MAX_PART_BYTES + 1) }],
    };
    const files = [
      Buffer.from("<html>"),
      changed(11, 2),
      file.subarray(0, -1),
      changed(file.length - 6, 0),
      await fileOf(bomb),
    ];
    expect(await Promise.all(files.map((bad) => codeOf(openFile(bad))))).toEqual([
      "not-a-replay",
      "newer-format",
      "cut-short",
      "damaged",
      "too-large",
    ]);
  });

  it("is refused or unharmed after any change of its bytes", async () => {
    const random = new Random(1);
    for (let round = 0; round < 150; round++) {
      const at = random.int(0, file.length - 1);
      expect(await codeOf(openFile(file.subarray(0, at)))).toBe("cut-short");
      const replay = await openFile(changed(at, random.int(0, 255))).catch((error) => error);
      if (replay instanceof ReplayError) continue;
      await replay.seek(KEPT_TICK);
      expect(plain(replay.state)).toEqual(keptState("horror"));
    }
  });

  it("fails only as a damaged replay when its frames or its index are rewritten", async () => {
    const random = new Random(2);
    const match = recorded(horror, ["Ann", "Bob"]);
    match.playTo(40);
    const { index, segments } = match.parts();
    const tokens = ["null", "-1", "1e9", "0.5", "[]", "{}", '"map"', '"__proto__"', '["array"]', '{"bigint":"x"}'];
    const mutated = (text: string) => {
      const values = [...text.matchAll(/-?\d+|"\w*"(?!:)|true|false/g)];
      const { index: at, 0: old } = values[random.int(0, values.length - 1)]!;
      return text.slice(0, at) + tokens[random.int(0, tokens.length - 1)] + text.slice(at + old.length);
    };
    const codes = new Set<string>();
    for (let round = 0; round < 300; round++) {
      const lists = JSON.stringify([index.players, index.moments]);
      const [players, moments] = JSON.parse(round % 10 === 0 ? mutated(lists) : lists);
      const bad = await fileOf({
        index: { ...index, players, moments },
        segments: [{ ...segments[0], text: mutated(segments[0]!.text) }],
      });
      const playing = openFile(bad).then((replay) => replay.seek(40).then(() => replay.viewAs("p1")));
      codes.add(await codeOf(playing));
    }
    expect([...codes].sort()).toEqual(["damaged", "opened"]);
  });
});

it("prints a state from the command line, or one line for a bad file", async () => {
  const run = async (...args: string[]) => {
    const cli = runCli(["replay", ...args]);
    return { code: await cli.exited, output: cli.output() };
  };
  const short = join(scratchDir(), "short.replay");
  writeFileSync(short, kept("horror").subarray(0, 900));
  const [middle, refused] = await Promise.all([run(keptPath("survival.replay"), "--at", "17.5"), run(short)]);
  expect(JSON.parse(middle.output)).toEqual(keptState("survival"));
  expect(refused).toEqual({ code: 1, output: `${short}: This replay is cut short.\n` });
});
