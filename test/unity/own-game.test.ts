import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { schema, t } from "@colyseus/schema";
import { expect, test } from "vitest";
import { z } from "zod";
import { writeBindings } from "../../src/csharp/write-bindings.ts";
import { MatchState, PlayerState } from "../../src/engine/state.ts";
import { BUILT_IN_GAMES } from "../../src/games/index.ts";
import { isOutdated } from "../../src/protocol/schema-hash.ts";
import { scratchDir } from "../support/scratch.ts";
import { compile, outputOf, sourcesIn } from "./mono.ts";

// A shipped game has a schema of this name too.
const Ghost = schema({ haunts: t.boolean() }, "Ghost");
const darts: any = {
  name: "darts",
  State: MatchState.extend({ players: t.map(PlayerState), ghost: t.ref(Ghost) }, "DartsState"),
  commands: {
    throw: {
      payload: z.object({ power: z.number() }),
      reply: z.object({
        ring: z.enum(["outer", "bull"]),
        points: z.int().min(0).max(60),
        bonus: z.number().nullable(),
        streak: z.int().optional(),
        path: z.array(z.object({ x: z.number(), path: z.object({ class: z.boolean() }) })),
        totals: z.record(z.string(), z.int()),
        note: z.union([z.string(), z.object({})]).optional(),
      }),
    },
  },
  messages: { "round-over": z.object({ winners: z.array(z.string()) }) },
};

test("a user's bindings send their hash on every join, and type their replies and messages", () => {
  const files = writeBindings([darts], scratchDir());
  const lines = outputOf("PlayDarts", { sources: [...sourcesIn("Runtime"), ...files] });
  const hashes = lines[0]!.split("schema=")[1];
  expect(isOutdated(hashes, "darts", darts.State)).toBe(false);
  expect(hashes).toMatch(/^darts:\w+,ranked:\w+,party:\w+$/);
  expect(lines).toEqual([
    `matchmake/joinOrCreate/darts schema=${hashes}`,
    `matchmake/create/darts private=True schema=${hashes}`,
    `matchmake/join/darts schema=${hashes}`,
    `matchmake/joinById/AB%2FC schema=${hashes}`,
    `api/me/rejoin schema=${hashes}`,
    "throw power=3",
    "True 50 False False 5000000000",
    "0.5 True",
    "addBot ",
    "bot",
    "ada+bob",
  ]);
  expect(readFileSync(files.find((file) => file.endsWith("Ghost.cs"))!, "utf8")).toContain("haunts");
});

test("bindings for the shipped games compile beside the package's own", () => {
  const files = writeBindings([...BUILT_IN_GAMES], scratchDir(), "Studio.Net");
  expect(() => compile([...sourcesIn("Runtime"), ...files], "library")).not.toThrow();
});

test("a second run removes only what the first wrote", () => {
  const folder = scratchDir();
  writeBindings([darts], folder);
  const files = ["Rooms/Darts.cs", "Rooms/Darts.cs.meta", "Rooms/Mine.cs", "Rooms/Ranked.cs.meta"];
  for (const name of files.slice(1)) writeFileSync(join(folder, name), "mine");
  writeBindings([{ ...darts, name: "mini" }], folder);
  expect(files.filter((name) => existsSync(join(folder, name)))).toEqual(files.slice(2));

  expect(() => writeBindings([{ ...darts, name: "mine" }], folder)).toThrow("Mine.cs was not generated");
  expect(readFileSync(join(folder, "Rooms/Mine.cs"), "utf8")).toBe("mine");
  expect(existsSync(join(folder, "Rooms/Mini.cs"))).toBe(true);
});

test("names that would not compile are refused", () => {
  const folder = scratchDir();
  expect(() => writeBindings([darts], folder, "Duskhold")).toThrow("Choose another");
  expect(() => writeBindings([darts], folder, "my.class")).toThrow("cannot be a C# namespace");
  expect(() => writeBindings([{ ...darts, name: "ghost" }], folder)).toThrow('would be named "Ghost"');
  expect(() => writeBindings([{ ...darts, name: "bindings" }], folder)).toThrow('would be named "Bindings"');
});
