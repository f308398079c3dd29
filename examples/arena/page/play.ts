import { Predict, type Room } from "@colyseus/sdk";
import {
  castRay,
  type DuskholdClient,
  facingToRadians,
  Grid,
  INTERPOLATION_MS,
  type MoveInput,
  type Point,
  pointAt,
  walk,
} from "duskhold/client";
import { cooldownOf, speedOf, WEAPONS } from "../src/content.ts";
import type { ArenaState, Fighter } from "../src/state.ts";
import { aimFrom, nextIntent } from "./controls.ts";
import { Effects } from "./effects.ts";
import { colourOf, Painter } from "./painter.ts";

export type ArenaRoom = Room<unknown, ArenaState>;

/** A longer move in one patch is a respawn, which is not drawn as a glide. */
const JUMP_CM = 300;

/** Sends inputs and draws frames for as long as this is the client's room. */
export async function play(client: DuskholdClient<ArenaState>, room: ArenaRoom): Promise<void> {
  const { state } = room;
  const me = state.players.get(client.playerId) as Fighter;
  const { rows } = await client.api<{ rows: string[] }>("get", `/api/maps/${state.mapId}`);
  const grid = Grid.fromRows(rows);
  const painter = new Painter(grid);
  const effects = new Effects();

  // Others are drawn in the past, which is where `world.rewind` looks for them. The player's own body moves at once.
  const predict = Predict.get(room, { mode: "lerp", delay: INTERPOLATION_MS });
  predict.attachAll("players", { fields: ["x", "y"], snap: JUMP_CM });
  predict.attach(state.wisp, { fields: ["x", "y"], snap: JUMP_CM });
  const input = room.input<MoveInput>();
  const own = predict.reconciler(me, {
    input,
    fields: ["x", "y", "facing", "pitch", "carryX", "carryY"],
    snap: JUMP_CM,
    step: (_context, body, intent) => walk(grid, body, intent, speedOf(me)),
  });
  const shown = (body: Point): Point => ({ x: predict.value(body, "x"), y: predict.value(body, "y") });

  /** The player's own tracers do not wait for the server. Only it says what they hit. */
  let cooldownTicks = 0;
  function foreseeShot(aim: number): void {
    const { fan, rangeCm } = WEAPONS[me.weapon];
    const enemies = [...state.players.values()].filter(({ team, health }) => team !== me.team && health > 0);
    const targets = { bodies: state.wisp.isOut ? [...enemies, state.wisp] : enemies, at: shown };
    const ends = fan.map((offset) => castRay(grid, own.state, pointAt(own.state, aim + offset, rangeCm), targets));
    effects.shot(own.state, ends, colourOf(me.team));
    cooldownTicks = cooldownOf(me);
  }

  function sendInput(): void {
    const intent = nextIntent();
    Object.assign(input.data, intent);
    input.send();
    if (--cooldownTicks <= 0 && intent.fire && me.health > 0 && state.phase === "playing") foreseeShot(intent.aim);
  }

  room.onMessage<{ playerId: string; from: Point; ends: (Point & { isHit: boolean })[] }>("shot", (shot) => {
    // The shot can arrive just before the patch that shows an enemy.
    const shooter = state.players.get(shot.playerId);
    if (shooter !== me)
      effects.shot(shooter ? shown(shooter) : shot.from, shot.ends, colourOf(shooter?.team ?? 1 - me.team));
    for (const end of shot.ends) if (end.isHit) effects.hit(end, shot.playerId === me.id);
  });
  let healths = new Map<Fighter, number>();
  room.onStateChange(() => {
    for (const [player, before] of healths) {
      if (player === me && me.health < before) effects.hurt();
      if (player.health === 0 && before > 0) effects.death(player, colourOf(player.team));
    }
    healths = new Map(Array.from(state.players.values(), (player) => [player, player.health]));
  });

  requestAnimationFrame(function frame(nowMs) {
    if (client.room !== room) return;
    requestAnimationFrame(frame);
    const isLive = room.connection.isOpen && !state.paused && state.phase !== "over";
    for (let due = predict.tick(nowMs); due > 0 && isLive; due--) sendInput();
    const eye = shown(me);
    const aim = aimFrom(painter.pixelOf(eye));
    const figures = [...state.players.values()]
      .filter(({ health }) => health > 0)
      .map((player) => ({
        ...shown(player),
        player,
        isMe: player === me,
        aim: player === me ? aim : facingToRadians(player.facing),
      }));
    painter.paint({ eye, figures, wisp: state.wisp.isOut ? shown(state.wisp) : undefined, effects, nowMs });
  });
}
