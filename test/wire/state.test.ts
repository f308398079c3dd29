// What real SDK clients are sent.
import { Encoder } from "@colyseus/schema";
import { afterEach, describe, expect, it, vi } from "vitest";
import { command, defineGame, MatchState, PlayerState, schema, simulate, t, z } from "../../src/entry/engine.ts";
import { View } from "../../src/wire/state/view.ts";
import { duel } from "../support/games.ts";
import { drop, entered, nextMessage, type TestRoom, until } from "../support/players.ts";
import { stopTicking, useServer } from "../support/server.ts";

const Card = schema({ rank: t.uint8().default(0), back: t.string().default("").view() }, "Card");
const Spy = PlayerState.extend(
  { hp: t.uint8().default(9), code: t.string().default("").view(), hand: t.map(Card).view(), badge: t.ref(Card) },
  "Spy",
);
const fields = {
  deck: t.array(Card),
  notes: t.map("string"),
  level: t.uint8().default(0),
  ratio: t.number().default(0),
};
const rules = {
  seats: 4,
  starts: "at-once" as const,
  commands: {
    vague: command({
      payload: z.object({}),
      run: () => ({ a: 1, b: undefined, inner: { c: undefined }, list: [undefined] }),
    }),
  },
  bot: () => ({ think() {} }),
  tick() {},
};
const spies = defineGame({
  ...rules,
  name: "spies",
  State: MatchState.extend({ players: t.map(Spy).view(), cards: t.map(Card).view(), ...fields }, "Spies"),
  Player: Spy,
  join(_world, player) {
    player.code = `code of ${player.id}`;
    player.hand.set("first", new Card({ rank: 1 }));
    player.badge = new Card({ rank: 2, back: "hidden" });
  },
  view(world, _player, show) {
    for (const other of world.state.players.values()) if (other.hp > 0) show(other);
    for (const card of world.state.cards.values()) show(card);
  },
});
const plain = defineGame({
  ...rules,
  name: "plain",
  State: MatchState.extend({ players: t.map(PlayerState), ...fields }, "Plain"),
  Player: PlayerState,
});
const Badged = PlayerState.extend({ badge: t.ref(Card) }, "Badged");
const badges = defineGame({
  ...rules,
  name: "badges",
  State: MatchState.extend({ players: t.map(Badged), ...fields }, "Badges"),
  Player: Badged,
  join: (_world, player) => void Object.assign(player, { badge: new Card({ back: "mine" }) }),
});
const harness = useServer({ games: [spies, plain, badges, duel] });

async function pair(game: string) {
  const [ann, bob] = [await harness.guest(), await harness.guest()];
  const annRoom = await entered(ann.client.create(game, { private: true }));
  const bobRoom = await entered(bob.client.joinById(annRoom.roomId));
  const server = harness.roomOf(annRoom);
  const { state } = server.match;
  await until(() => state.phase === "playing");
  stopTicking(server);
  /** Sends one patch, and waits until it has arrived. */
  const tick = async (rooms: TestRoom[] = [annRoom, bobRoom]) => {
    state.ratio++;
    server.tick();
    await until(() => rooms.every((room) => room.state.ratio === state.ratio));
  };
  await tick();
  return { ann, bob, annRoom, bobRoom, server, state, tick };
}

afterEach(() => vi.restoreAllMocks());

describe("a player's `.view()` fields", () => {
  it("reach that player alone, while others are shown, hidden, shown again and reconnected", async () => {
    const { ann, bob, annRoom, bobRoom, state, tick } = await pair("spies");
    const real = state.players.get(ann.id);
    const check = (other: TestRoom) => {
      const { code: _code, hand: _hand, badge, ...open } = real.toJSON();
      expect(annRoom.state.players.get(ann.id).toJSON()).toEqual(real.toJSON());
      const seen = real.hp > 0 ? { ...open, badge: { rank: badge.rank } } : undefined;
      expect(other.state.players.get(ann.id)?.toJSON()).toEqual(seen);
    };
    check(bobRoom);
    for (const hp of [8, 0, 0, 5]) {
      Object.assign(real, { hp, code: `${real.code}!`, badge: new Card({ rank: hp, back: "new" }) });
      real.hand.set(`drawn at ${hp}`, new Card({ rank: hp }));
      await tick();
      check(bobRoom);
    }
    await drop(bobRoom);
    const back = await entered(bob.client.reconnect(bobRoom.reconnectionToken));
    await tick([annRoom, back]);
    check(back);
  });

  it("reach their owner from within another field, in a game without `view`", async () => {
    const { ann, annRoom, bobRoom } = await pair("badges");
    const backs = [annRoom, bobRoom].map((room) => room.state.players.get(ann.id).badge.back);
    expect(backs).toEqual(["mine", undefined]);
  });

  it("cost nothing in a game that has none: one patch serves all", async () => {
    const { server } = await pair("plain");
    const written = vi.spyOn(View.prototype, "advance");
    server.tick();
    expect(written).toHaveBeenCalledOnce();
  });
});

describe("changes that Colyseus's encoder gets wrong", () => {
  it("a viewed key that is deleted and set again", async () => {
    const { annRoom, state, tick } = await pair("spies");
    for (const rank of [1, 2, 3]) {
      state.cards.delete("top");
      state.cards.set("top", new Card({ rank, back: "blue" }));
      await tick();
      expect(annRoom.state.cards.toJSON()).toEqual({ top: { rank, back: "blue" } });
    }
  });

  it("an array that is sorted, assigned to and shortened, whose entities the client keeps", async () => {
    const { annRoom, state, tick } = await pair("plain");
    state.deck.push(...[4, 2, 3, 1].map((rank) => new Card({ rank })));
    await tick();
    const two = annRoom.state.deck[1];
    state.deck.sort((a: any, b: any) => a.rank - b.rank).pop();
    state.deck[0] = new Card({ rank: 9 });
    state.deck.shift();
    await tick();
    expect(annRoom.state.deck.toJSON()).toEqual([{ rank: 2 }, { rank: 3 }]);
    expect(annRoom.state.deck[0]).toBe(two);
  });

  it.each(["spies", "plain"])("a patch and a full state of 200 KB (%s)", async (game) => {
    const { annRoom, state, tick } = await pair(game);
    for (let index = 0; index < 1000; index++) state.notes.set(`note-${index}`, `${index}`.padEnd(200, "x"));
    await tick();
    const carol = await harness.guest();
    const late = await entered(carol.client.joinById(annRoom.roomId));
    for (const room of [annRoom, late]) expect(room.state.notes.toJSON()).toEqual(state.notes.toJSON());
    expect(late.state.players.get(carol.id).id).toBe(carol.id);
  });

  it("a fraction, any score, half a surrogate pair and undefined", async () => {
    const { ann, annRoom, state, tick } = await pair("plain");
    Object.assign(state, { level: 12.5, mapId: undefined });
    state.players.get(ann.id).score = 1e12;
    state.notes.set("\ud83c", "a\ud83c");
    await tick();
    const { level, mapId, notes, players } = annRoom.state.toJSON();
    expect([level, mapId, notes, players[ann.id].score]).toEqual([12, undefined, { "\ufffd": "a\ufffd" }, 2 ** 31 - 1]);
    expect(state.phase).toBe("playing");
  });
});

describe("a value that cannot be sent", () => {
  it("voids a live match, names the field, and reaches nobody", async () => {
    const { annRoom, server, state } = await pair("plain");
    const failed = vi.spyOn(server, "fail");
    state.level = 300;
    server.tick();
    await annRoom.closed;
    expect(String(failed.mock.calls[0]?.[0])).toContain("state.level is 300, which uint8 cannot hold");
    expect(annRoom.state).toMatchObject({ level: 0, phase: "over", reason: "server-error" });
  });

  const play = (spoil: (state: any) => unknown, decode?: boolean) =>
    simulate(spies, {
      seed: 1,
      levels: ["easy", "easy"],
      decode,
      beforeTick({ world, state }) {
        if (world.tick === 3) spoil(state);
        if (world.tick === 200) world.end("done", "draw");
      },
    }).faults;

  it.each<[string, (state: any) => unknown]>([
    ["state.players.p2.hp is -1, which uint8 cannot hold", (state) => (state.players.get("p2").hp = -1)],
    ["state.level is NaN, which uint8 cannot hold", (state) => (state.level = Number.NaN)],
    ["state.ratio is NaN, which number cannot hold", (state) => (state.ratio = Number.NaN)],
    ["state.notes.a is 5, which string cannot hold", (state) => state.notes.set("a", 5)],
    ["state.deck.0 is a gap in an array", (state) => (state.deck[1] = new Card())],
  ])("is a fault of a simulation: %s", (fault, spoil) => {
    expect(play(spoil)).toEqual([fault]);
    expect(play(spoil, false)).toEqual([]);
  });

  it("is found by comparing, when two keys reach a client as one", () => {
    const faults = play((state) => state.notes.set("\ud800", "a").set("\ud801", "b"));
    expect(faults).toEqual(["p1", "p2"].map((id) => `state.notes.\ud800 reaches ${id} wrongly`));
  });
});

it("does not repeat a queue's full state in its first patch", async () => {
  const pending: number[] = [];
  const { encodeView } = Encoder.prototype;
  vi.spyOn(Encoder.prototype, "encodeView").mockImplementation(function (this: Encoder, view, ...rest) {
    pending.push(view.changes.size);
    return encodeView.call(this, view, ...rest);
  });
  const queue = await entered((await harness.guest()).client.joinOrCreate("ranked", { game: "duel" }));
  await until(() => pending.length > 0);
  expect(pending[0]).toBe(0);
  await queue.leave();
});

it("leaves `undefined` out of replies and messages", async () => {
  const { annRoom, server } = await pair("plain");
  expect(await annRoom.request("vague", {})).toStrictEqual({ a: 1, inner: {}, list: [null] });
  server.broadcast("news", { a: 1, b: undefined });
  expect(await nextMessage(annRoom, "news")).toStrictEqual({ a: 1 });
});
