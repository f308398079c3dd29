import { Decoder, Encoder } from "@colyseus/schema";
import { expect, it } from "vitest";
import { crowdedDuel } from "../../loadtest/servers/crowded-duel.ts";
import { TICKS_PER_SECOND } from "../../src/engine/time.ts";
import { RULES } from "../../src/games/tower-defense/content/rules.ts";
import { TowerDefenseState } from "../../src/games/tower-defense/state.ts";
import { startDuel } from "./duel.ts";

Encoder.BUFFER_SIZE = 64 * 1024;
/** The protocol's code, and the longer WebSocket header. */
const FRAME_BYTES = 1 + 4;

const fromSource = (path: string) => import(new URL(`../../src/${path}.ts`, import.meta.url).href);

/** Plays on with a client listening, and counts what it receives. */
function listen({ state, run }: ReturnType<typeof startDuel>, seconds: number) {
  const encoder = new Encoder(state);
  const decoder = new Decoder(new TowerDefenseState());
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  let bytes = 0;
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    run(1);
    const patch = encoder.encode();
    if (patch.length > 0) bytes += FRAME_BYTES + patch.length;
    decoder.decode(patch);
    encoder.discardChanges();
  }
  expect(decoder.state.toJSON()).toEqual(state.toJSON());
  return Math.round(bytes / seconds);
}

it.for([
  ["most are killed", 2],
  ["some get through", 6],
  ["most get through", 200],
] as const)(
  "200 monsters and 40 towers cost at most 2,000 bytes a second when %s",
  async ([, toughness], { annotate }) => {
    const duel = startDuel(1, false, await crowdedDuel(fromSource, toughness));
    duel.state.nextWaveTick = 0xffff;
    duel.run(RULES.beatTicks);
    expect([duel.ann.monsters.size + duel.bob.monsters.size, duel.ann.towers.size + duel.bob.towers.size]).toEqual([
      200, 40,
    ]);
    const bytesPerSecond = listen(duel, 90);
    await annotate(`${bytesPerSecond} bytes a second, ${duel.ann.score + duel.bob.score} kills`);
    expect(duel.match.stage).toBe("playing");
    expect(bytesPerSecond).toBeLessThanOrEqual(2000);
  },
);

it("five minutes between hard bots cost at most 1,000 bytes a second", async ({ annotate }) => {
  const duel = startDuel();
  for (const id of ["ann", "bob"]) duel.match.automate(id, "hard");
  const bytesPerSecond = listen(duel, 300);
  await annotate(`${bytesPerSecond} bytes a second`);
  expect(bytesPerSecond).toBeLessThanOrEqual(1000);
});
