import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { marksOf } from "../../src/engine/space/map.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";
import { COTTAGE, fixtureText, object, project, properties, read, readBoth, tiledMap, write } from "./samples.ts";

const SPAWN = object("spawn", 1.5, 1.5);
const spawnsOf = (map: object) => readBoth(map).marks.spawn.map(({ x, y }) => `${x},${y}`);

function withPainted(name: string, cells: number[], objects: object[] = []) {
  const map = tiledMap(COTTAGE, objects);
  map.layers.push({
    ...map.layers[0],
    name,
    data: Array.from({ length: 60 }, (_, cell) => (cells.includes(cell) ? 2 : 0)),
  });
  return map;
}

describe("a map without a spawn mark", () => {
  test.each(["Spawn Point", "player_spawn", "PlayerStart", "spawn-2", "Player 1 Spawn", "start", "player"])(
    "starts at the object %s",
    (name) => {
      expect(spawnsOf(tiledMap(COTTAGE, [object("", 2.5, 1.5, 0, 0, { name })]))).toEqual(["250,150"]);
      expect(readBoth(tiledMap(COTTAGE, [object(name, 2.5, 1.5)]))).toMatchObject({
        marks: { spawn: [{ x: 250 }] },
        warnings: [],
      });
    },
  );

  test.each(["enemy_spawn", "respawn timer", "start button"])("does not start at %s", (name) => {
    expect(() => read(tiledMap(COTTAGE, [object(name, 2.5, 1.5)]))).toThrow(/no spawn/);
  });

  test.each(["start", "Spawners", "spawn_points"])(
    "starts on the tiles of the layer %s, which do not block",
    (name) => {
      const tilesets = [{ firstgid: 1, tiles: [{ id: 1, ...properties({ collides: true }) }] }];
      expect(spawnsOf({ ...withPainted(name, [12, 23]), tilesets })).toEqual(["250,150", "350,250"]);
    },
  );

  test("starts on a painted tile of the class spawn, or at the objects of a layer of spawns", () => {
    const tilesets = [{ firstgid: 1, tiles: [{ id: 1, type: "spawn" }] }];
    expect(spawnsOf({ ...withPainted("ground", [12]), tilesets })).toEqual(["250,150"]);
    const map = tiledMap(COTTAGE, [object("", 2.5, 1.5)]);
    map.layers[1].name = "Spawns";
    expect(spawnsOf(map)).toEqual(["250,150"]);
  });

  test("leaves out a painted spawn that cannot be used, and is refused if none can", () => {
    const { marks, warnings } = readBoth(withPainted("spawners", [0, 12]));
    expect([marks.spawn.length, warnings]).toEqual([1, ["the spawn at tile 0, 0 is left out: it is inside a wall"]]);
    expect(() => read(withPainted("spawners", [0]))).toThrow(/spawn at tile 0, 0 is inside a wall/);
  });

  test("takes only the surest sign, and none beside a spawn mark", () => {
    const named = object("player_spawn", 3.5, 1.5);
    expect(spawnsOf(withPainted("start", [12], [named, SPAWN]))).toEqual(["150,150"]);
    expect(spawnsOf(withPainted("start", [12], [named]))).toEqual(["350,150"]);
    expect(spawnsOf(withPainted("start", [12], [object("spawner", 3.5, 1.5)]))).toEqual(["250,150"]);
  });
});

describe("a mark's properties", () => {
  test("keep their types, on every kind of mark", () => {
    const values = { team: "red", code: "007", worth: 2.5, locked: false, note: ' "a" & b ', empty: "" };
    const own = properties(values);
    const exit = object("exit", 2, 1, 2, 0.2, own);
    const { marks } = readBoth(
      tiledMap(COTTAGE, [{ ...SPAWN, ...own }, object("door", 5, 1, 1, 2, own), exit, object("loot", 2, 2)]),
    );
    expect([...marks.spawn, ...marks.door, ...marks.exit].map((mark) => mark.properties)).toEqual(
      Array(4).fill(values),
    );
    expect(marks.loot[0].properties).toEqual({});
    expect(() => Object.assign(marks.spawn[0].properties, { team: "blue" })).toThrow(TypeError);
  });

  test("come from the class, the tile, the template and the object, each over the one before", () => {
    const all = (value: string, names: string) => Object.fromEntries([...names].map((name) => [name, value]));
    const tileset = { firstgid: 1, source: "chests.tsx" };
    const chest = { template: "chest.tx", x: 32, y: 32, ...properties(all("object", "d")) };
    const { marks } = readBoth(tiledMap(COTTAGE, [SPAWN, chest]), {
      "game.tiled-project": project({ loot: all("class", "abcd") }),
      "chests.tsx": {
        type: "tileset",
        tileoffset: { x: 16, y: 0 },
        tiles: [{ id: 0, type: "loot", ...properties(all("tile", "bcd")) }],
      },
      "chest.tx": { type: "template", tileset, object: { gid: 1, ...properties(all("template", "cd")) } },
    });
    const inherited = { a: "class", b: "tile", c: "template", d: "object" };
    expect(marks.loot).toEqual([{ x: 350, y: 150, width: 100, height: 100, properties: inherited }]);
  });

  test("name the members of a nested class with a dot", () => {
    const stats = { name: "stats", propertytype: "Stats", value: { health: 5 } };
    const files = { "game.tiled-project": project({ Stats: { health: 1, speed: 2 } }) };
    const { marks } = readBoth(tiledMap(COTTAGE, [{ ...SPAWN, properties: [stats] }]), files);
    expect(marks.spawn[0].properties).toEqual({ "stats.health": 5, "stats.speed": 2 });
  });

  test("may be several lines of XML text, or have any name", () => {
    const list = `<property name="__proto__">a\n b</property><property name="tab" value="${"&#9;&quot;".repeat(2000)}"/>`;
    const text = fixtureText("csv.tmx").replace("<point/>", `<properties>${list}</properties>$&`);
    expect(Object.entries(read(write("a.tmx", text)).marks.spawn[0].properties)).toEqual([
      ["__proto__", "a\n b"],
      ["tab", '\t"'.repeat(2000)],
    ]);
  });
});

describe("a game's own marks", () => {
  const flags = { name: "flags", marks: { flag: "spot", base: "area" } } as const;

  test("are read, and each class that no served game knows is warned of once", () => {
    const classes = ["flag", "Base", "Chest", "chest", "ghost", ""];
    const map = tiledMap(COTTAGE, [SPAWN, ...classes.map((name) => object(name, 2, 2, 1, 1))]);
    const folder = dirname(write("a.tmj", map));
    write("b.tmj", map, folder);
    const warnings: string[] = [];
    const loaded = loadMaps(folder, [flags], (message) => warnings.push(message)).get("b")!;
    expect([marksOf(loaded, "flag").length, marksOf(loaded, "base").length]).toEqual([1, 1]);
    expect(warnings.map((warning) => /a\.tmj: no game here knows the object class "(.*)";/.exec(warning)?.[1])).toEqual(
      ["ghost", "Chest"],
    );
  });

  test.each([
    [{ spawn: "spot" }, /"mine" declares the mark "spawn", but every map/],
    [{ Door: "area" }, /"Door", but every map/],
    [{ wall: "area" }, /"wall", but every map/],
    [{ " ": "area" }, /give it a name/],
    [{ goal: "point" }, /"goal" as "point"; make it "spot" or "area"/],
    [{ flag: "area" }, /"mine" declares the mark "flag" as "area", and "flags" declares "flag" as "spot"/],
    [{ Flag: "spot" }, /"Flag" as "spot", and "flags" declares "flag"/],
  ])("are refused as %j", (marks: any, message) => {
    expect(() => loadMaps(undefined, [flags, { name: "mine", marks }])).toThrow(message);
  });
});
