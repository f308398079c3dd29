import { expect, it } from "vitest";
import { Random } from "../../src/engine/random.ts";
import { ChunkWriter, entriesOf } from "../../src/resuming/entries.ts";

const TEXTS = ["", "a\nb", '"],[', "\u0000", "\ud800", "🕯"];

function entryFrom(random: Random, intents: object[]): any {
  const playerId = random.pick(["ann", "bob", "bot-1"]);
  const some = (names: string[]) =>
    Object.fromEntries(names.map((name) => [name, random.pick([0, 0, 0, 1, -0.1, 1e21, false, null, undefined])]));
  intents.push(some(["moveX", "moveY", "run"]));
  return random.pick([
    { type: "tick" },
    { type: "tick" },
    { type: "input", playerId, intent: intents.at(-1), rewindTicks: random.pick([undefined, 2, 2, 3]) },
    { type: "input", playerId, intent: random.pick(intents.slice(0, 2)) },
    { type: "report", playerId, report: some(["x", "y"]) },
    { type: "command", playerId, name: "say", payload: random.pick([7, [0], { text: random.pick(TEXTS) }]) },
    { type: "checksum", checksum: random.pick(TEXTS) },
  ]);
}

it("reads back what was written, wherever the chunks are cut, each from one line of its own", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const [random, writer, intents] = [new Random(seed), new ChunkWriter(), []];
    const written = Array.from({ length: 60 }, () => entryFrom(random, intents));
    const chunks = written.flatMap((entry, index) => {
      writer.add(entry);
      return index === written.length - 1 || random.int(0, 20) === 0 ? [writer.cut()!] : [];
    });
    const stored = String(Buffer.from(chunks.join("\n"))).split("\n");
    expect(
      stored.flatMap((chunk) => [...entriesOf(chunk)]),
      `seed ${seed}`,
    ).toEqual(written);
    expect(writer.cut()).toBeUndefined();
  }
});

it("keeps an entry as it was when it was added", () => {
  const [writer, character] = [new ChunkWriter(), { coins: 1 }];
  writer.add({ type: "join", playerId: "ann", name: "Ann", character });
  character.coins++;
  expect([...entriesOf(writer.cut()!)]).toMatchObject([{ character: { coins: 1 } }]);
});

it("writes only what has changed in a position report", () => {
  const writer = new ChunkWriter();
  for (const x of [100, 115]) writer.add({ type: "report", playerId: "ann", report: { x, y: 50, facing: 0 } });
  expect(writer.cut()).toMatch(/,\[0,\{"x":115\}\]\]$/);
});
