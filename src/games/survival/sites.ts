import { distance, isWithin, type Point } from "../../engine/geometry.ts";
import { tileCentre } from "../../engine/grid.ts";
import { marksOf } from "../../engine/map.ts";
import { fits } from "../../engine/movement.ts";
import { BOSS, MONSTERS } from "./content/monsters.ts";
import { RINGS, type Ring, WELCOME_FORAGE } from "./content/rings.ts";
import { RULES } from "./content/rules.ts";
import { createItem, regrowLater } from "./ground.ts";
import { tilesAround } from "./land.ts";
import { spawnMonster } from "./monsters.ts";
import { SurvivalBox } from "./state.ts";
import { playersOf } from "./survivors.ts";
import type { Site, SurvivalWorld } from "./world.ts";

const TILES_PER_MONSTER = 20;
const TILES_PER_FORAGE = 26;
const TILES_PER_BOX = 400;
const MOST_MARKED_BOXES = 200;
/** No monster lives this near the spawn or the core, but for the few weak ones that welcome a newcomer. */
const CLEARING_CM = 800;
const WELCOME_MONSTERS = 3;
/** On a small map the outer rings are left out, rather than pressed up against the core. */
const STEPS_PER_RING = 7;
const LAIR_AT = 0.9;
/** A monster at home does not notice those who stand this near a spawn or the core, however small the map. */
const SPAWN_PEACE_CM = 250;
const UNWATCHED_CM = 700;

/** Fills a new world. `tiles` is the floor, nearest to the core first. */
export function populate(world: SurvivalWorld, tiles: readonly Point[]): void {
  const lair = tiles[Math.floor(tiles.length * LAIR_AT)] as Point;
  world.state.lairX = lair.x;
  world.state.lairY = lair.y;
  const sites: Site[] = [{ ...lair, grows: "monster", kind: BOSS }, ...welcomeSites(world)];
  const taken = new Set([world.land.core, ...sites].map((at) => world.grid.indexOf(at)));
  const free = world.random
    .shuffled([...tiles.keys()])
    .filter((rank) => !taken.has(world.grid.indexOf(tiles[rank] as Point)));
  const usualCount = Math.min(RULES.monsters, Math.floor(tiles.length / TILES_PER_MONSTER));
  const wildCount = usualCount - sites.filter((site) => site.grows === "monster").length;
  sites.push(...wildSites(world, tiles, free, wildCount), ...markedBoxes(world, tiles));
  for (const site of sites) grow(world, site);
}

/** Brings back what was taken. A monster waits until nobody is watching, and everything waits for a wall to go. */
export function regrow(world: SurvivalWorld): void {
  for (let next = world.regrowing[0]; next && next.dueTick <= world.tick; next = world.regrowing[0]) {
    const { site } = next;
    world.regrowing.shift();
    const isWatched = playersOf(world).some((player) => isWithin(player, site, UNWATCHED_CM));
    if (!fits(world.grid, site.x, site.y) || (site.grows === "monster" && isWatched)) regrowLater(world, site);
    else grow(world, site);
  }
}

function grow(world: SurvivalWorld, site: Site): void {
  const { x, y } = site;
  if (site.grows === "item") {
    world.sites.set(createItem(world, { kind: site.kind, count: 1 }, site), site);
  } else if (site.grows === "box") {
    const id = world.nextId();
    world.boxes.add(id, new SurvivalBox({ x, y, tier: site.tier }));
    world.sites.set(id, site);
  } else {
    const monster = spawnMonster(world, site.kind, site);
    monster.site = site;
    monster.rangeCm = Math.min(monster.rangeCm, Math.max(0, cmFromCamp(world, site) - SPAWN_PEACE_CM));
  }
}

function welcomeSites(world: SurvivalWorld): Site[] {
  const { map, land, random } = world;
  const around = (fewestSteps: number, mostSteps: number): Point[] => {
    const tiles = tilesAround(map.grid, land.spawn, fewestSteps, mostSteps);
    return random.shuffled(tiles.filter((tile) => !isWithin(tile, land.core, 0)));
  };
  const [box, ...forage] = around(3, 5).slice(0, WELCOME_FORAGE.length + 1);
  const spots = around(7, 9);
  const aloof = spots.filter((at) => cmFromCamp(world, at) > MONSTERS.slime.rangeCm + SPAWN_PEACE_CM);
  const dens = (aloof.length > 0 ? aloof : spots).slice(0, WELCOME_MONSTERS);
  return [
    ...(box ? [{ ...box, grows: "box", tier: 0 } as const] : []),
    ...forage.map((at, index): Site => ({ ...at, grows: "item", kind: WELCOME_FORAGE[index] ?? "wood" })),
    ...dens.map((at): Site => ({ ...at, grows: "monster", kind: "slime" })),
  ];
}

function wildSites(world: SurvivalWorld, tiles: readonly Point[], freeRanks: number[], monsterCount: number): Site[] {
  const { random } = world;
  let monsters = monsterCount;
  let boxes = Math.floor(tiles.length / TILES_PER_BOX);
  let forage = Math.ceil(tiles.length / TILES_PER_FORAGE);
  return freeRanks.flatMap((rank): Site[] => {
    if (monsters <= 0 && boxes <= 0 && forage <= 0) return [];
    const at = tiles[rank] as Point;
    const tier = tierAt(world, tiles, at);
    const ring = RINGS[tier] as Ring;
    const isWild = cmFromCamp(world, at) > CLEARING_CM;
    if (isWild && monsters-- > 0) return [{ ...at, grows: "monster", kind: random.pick(ring.monsters) }];
    if (isWild && boxes-- > 0) return [{ ...at, grows: "box", tier }];
    return forage-- > 0 ? [{ ...at, grows: "item", kind: random.pick(ring.forage) }] : [];
  });
}

function markedBoxes(world: SurvivalWorld, tiles: readonly Point[]): Site[] {
  const marks = marksOf(world.map, "loot").filter((mark) => world.land.toCore.reaches(mark));
  return marks.slice(0, MOST_MARKED_BOXES).map((mark) => {
    const at = tileCentre(mark);
    return { ...at, grows: "box", tier: tierAt(world, tiles, at) };
  });
}

function tierAt({ land }: SurvivalWorld, tiles: readonly Point[], at: Point): number {
  const steps = land.toCore.stepsFrom(at);
  const isBeyond = ({ upTo }: Ring, tier: number): boolean => {
    const edge = tiles[Math.floor(tiles.length * upTo)];
    return edge !== undefined && steps > Math.max(land.toCore.stepsFrom(edge), (tier + 1) * STEPS_PER_RING);
  };
  return RINGS.filter(isBeyond).length;
}

/** How far a point is from the core and from every spawn that a party uses. */
function cmFromCamp({ map, land }: SurvivalWorld, at: Point): number {
  const camp = [land.core, ...map.marks.spawn.slice(0, RULES.seats)];
  return Math.min(...camp.map((place) => distance(place, at)));
}
