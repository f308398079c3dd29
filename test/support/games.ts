// Two tiny games, for testing what every room shares without any real game's rules in the way.
import { schema, t } from "@colyseus/schema";
import { z } from "zod";
import { command, defineGame } from "../../src/engine/game.ts";
import { isWithin } from "../../src/engine/space/geometry.ts";
import { RUN_CM_PER_SECOND, WALK_CM_PER_SECOND } from "../../src/engine/space/movement.ts";
import { MatchState, PlayerState, WalkerState } from "../../src/engine/state.ts";
import { mapFromRows } from "../../src/entry/engine.ts";

const DuelState = MatchState.extend({ players: t.map(PlayerState), notes: t.map("string") }, "DuelState");

/** Whoever says `win` first wins. */
export const duel = defineGame({
  name: "duel",
  State: DuelState,
  Player: PlayerState,
  seats: 2,
  starts: "when-full",
  leaderboard: "rating",
  commands: {
    win: command({
      payload: z.object({ score: z.number().int().default(1) }),
      run(world, player, { score }) {
        player.score = score;
        world.end("claimed", (id) => (id === player.id ? "win" : "loss"));
        return {};
      },
    }),
    explode: command({
      payload: z.object({}),
      inLobby: true,
      run() {
        throw new Error("a secret detail in /srv/duskhold");
      },
    }),
  },
  leave: (world, leaver) => world.end("left", (id) => (id === leaver.id ? "loss" : "win")),
  layout: () => ({ arena: "round" }),
  bot: () => ({ think() {} }),
  tick() {},
});

export const Pebble = schema({ x: t.uint16().default(0), y: t.uint16().default(0) }, "Pebble");
const Stroller = WalkerState.extend({ coins: t.uint16().default(0).view() }, "Stroller");
const StrollState = MatchState.extend(
  { players: t.map(Stroller), pebbles: t.map(Pebble).view(), notes: t.map("string") },
  "StrollState",
);

/** An open field, 200 tiles wide, with one wall east of the spawn's row. */
export const field = mapFromRows("field", [
  "#".repeat(200),
  ...Array.from(
    { length: 9 },
    (_, row) => `#${row === 4 ? "....S" : row === 7 ? ".####" : "....."}${".".repeat(193)}#`,
  ),
  "#".repeat(200),
]);

/** Walk about, see the pebbles within 5 m, and keep your coins between matches. */
export const stroll = defineGame({
  name: "stroll",
  State: StrollState,
  Player: Stroller,
  seats: 3,
  starts: "at-once",
  defaultMap: "field",
  joinOptions: z.object({ hat: z.enum(["cap", "crown"]).default("cap") }),
  movement: { speed: (_player, run) => (run ? RUN_CM_PER_SECOND : WALK_CM_PER_SECOND) },
  commands: {
    earn: command({ payload: z.object({}), run: (_world, player: any) => ({ coins: ++player.coins }) }),
  },
  join(_world, player, { character }) {
    player.coins = (character as { coins: number } | undefined)?.coins ?? 0;
  },
  character: (_world, player) => ({ coins: player.coins }),
  view(world, player, show) {
    for (const pebble of world.state.pebbles.values()) if (isWithin(player, pebble, 500)) show(pebble);
  },
  bot: () => ({ think() {} }),
  tick() {},
});

const Teammate = PlayerState.extend({ team: t.uint8().default(0) }, "Teammate");
const SquadState = MatchState.extend({ players: t.map(Teammate) }, "SquadState");

/** Two against two. Whoever says `win` first wins it for their team. */
export const squads = defineGame({
  name: "squads",
  State: SquadState,
  Player: Teammate,
  seats: 4,
  teams: [2, 2],
  starts: "when-full",
  leaderboard: "rating",
  commands: {
    win: command({
      payload: z.object({}),
      run(world: any, { team }: any) {
        world.end("claimed", (id: string) => (world.state.players.get(id).team === team ? "win" : "loss"));
        return {};
      },
    }),
  },
  bot: () => ({ think() {} }),
  tick() {},
});
