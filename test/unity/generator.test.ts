import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { schema, t } from "@colyseus/schema";
import { expect, test } from "vitest";
import { z } from "zod";
import { UNITY_DIR } from "../../src/codegen/unity-package.ts";
import { payloadClass, receivedClass } from "../../src/csharp/payloads.ts";
import { stateClasses } from "../../src/csharp/states.ts";
import { block, sourceFile } from "../../src/csharp/syntax.ts";
import { scratchDir } from "../support/scratch.ts";
import { announcedFields } from "./handshake.ts";
import { outputOf } from "./mono.ts";

function saved(sources: Iterable<string[]>): string[] {
  const folder = scratchDir();
  return Array.from(sources, (source, index) => {
    writeFileSync(join(folder, `${index}.cs`), sourceFile("Duskhold", source));
    return join(folder, `${index}.cs`);
  });
}

test("spread, inherited, hidden and oddly named fields keep their indexes", () => {
  const position = { x: t.float32().default(0.5), y: t.quantized({ min: -2, max: 6, bits: 8 }) };
  const Thing = schema({ secret: t.uint8().noSync(), ...position, class: t.string().default('"\u2028\\') }, "Thing");
  const Crate = Thing.extend({ old: t.int8().deprecated(false), lock: t.boolean().view(), n: t.int64() }, "Crate");
  Crate.extend({}, "EmptyCrate");
  const Yard = schema({ things: t.map(Thing), base: t.ref(Crate), marks: t.array("int16").view() }, "Yard");

  const announced = announcedFields(Yard);
  expect(announced).toContain("EmptyCrate 4 lock boolean - Boolean");
  expect(outputOf("ListFields", { sources: saved(stateClasses([Yard]).values()) }).sort()).toEqual(announced.sort());
});

test("what Unity could not decode is refused by name", () => {
  expect(() => stateClasses([schema({ tags: t.set("string") }, "Bag")])).toThrow("Bag.tags has a type");
  expect(() => stateClasses([schema({ big: t.bigint64() }, "Bag")])).toThrow("Bag.big has a type");
  expect(() => stateClasses([schema({}, "Twin"), schema({}, "Twin")])).toThrow('Two classes would be named "Twin"');
  expect(() => payloadClass("Go", z.string())).toThrow("The payload of Go must be one z.object()");
  expect(() => receivedClass("Hit", z.object({ _type: z.string() }))).toThrow("Hit._type has a name");
});

test("a payload leaves out what is not set, and may use C#'s words", () => {
  const payload = z.object({
    default: z.enum(["", "2-way"]),
    fields: z.int().min(0).max(9),
    ref: z.number().optional(),
    out: z.boolean().default(true),
    path: z.array(z.object({ x: z.number() })).optional(),
  });
  const source = block("public class Tag", payloadClass("Go", payload, { name: "go", reply: "object" }));
  const sources = [...saved([source]), join(UNITY_DIR, "Runtime/Payload.cs")];
  expect(outputOf("ListCommands", { sources })).toEqual(['["Tag","go",{"default":"2-way","fields":0}]']);
});
