import { Encoder, StateView } from "@colyseus/schema";
import { expect, test } from "vitest";
import { lobby, shipped } from "./scene.ts";

/** The protocol byte, the server's time and the input acknowledgement. */
const HEADER_BYTES = 9;
const SECONDS = 60;
const SEEDS = [1, 2, 3, 4];

function measure(map: (typeof shipped)[number], seed: number) {
  const scene = lobby({ map, players: 4, bots: "hard", seed });
  const encoder = new Encoder(scene.state);
  const clients = scene.team.map(({ id }) => {
    const view = new StateView();
    scene.match.connectView(id, view);
    return { view, bytes: 0 };
  });
  scene.start();
  // Nobody falls or finishes, so that all four keep moving.
  scene.state.quota = 9999;
  let moves = 0;
  let places = "";
  scene.run(SECONDS, () => {
    // A hand on the mouse turns a little on every tick.
    for (const player of scene.team) Object.assign(player, { hearts: 3, facing: (player.facing + 1) % 256 });
    moves += scene.team.filter(({ id, x, y }) => !places.includes(`${id} ${x} ${y};`)).length;
    places = scene.team.map(({ id, x, y }) => `${id} ${x} ${y};`).join("");
    const cursor = { offset: 0 };
    encoder.encode(cursor);
    const sharedOffset = cursor.offset;
    for (const client of clients)
      client.bytes += HEADER_BYTES + encoder.encodeView(client.view, sharedOffset, cursor).length;
    encoder.discardChanges();
  });
  expect(scene.state.ghosts.size).toBe(5);
  return { perSecond: clients.map(({ bytes }) => bytes / SECONDS), movingShare: moves / (4 * 20 * SECONDS) };
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test.for(shipped)("four moving players and five ghosts on $id cost each about 1,100 bytes a second", (map, test) => {
  const runs = SEEDS.map((seed) => measure(map, seed));
  const perSecond = runs.flatMap((run) => run.perSecond);
  void test.annotate(`bytes a second: mean ${Math.round(mean(perSecond))}, most ${Math.round(Math.max(...perSecond))}`);
  expect(mean(runs.map((run) => run.movingShare))).toBeGreaterThan(0.85);
  expect(Math.min(...perSecond)).toBeGreaterThan(600);
  expect(Math.max(...perSecond)).toBeLessThanOrEqual(1500);
  expect(mean(perSecond)).toBeLessThanOrEqual(1130);
});
