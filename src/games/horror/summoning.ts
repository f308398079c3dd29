import { FULL_TURN, isWithin, type Point } from "../../engine/geometry.ts";
import { keysOf } from "../../engine/tables.ts";
import { GHOSTS, type GhostKind } from "./content.ts";
import { NATURES } from "./ghost-kinds.ts";
import { Ghost } from "./state.ts";
import { forget, type GhostMind, type HorrorWorld } from "./world.ts";

const STARTING_DISTANCE_CM = 900;

/** Every kind comes once before any comes twice, the gentler ones first. */
export function summonGhosts(world: HorrorWorld, count: number): void {
  const { random, site, members } = world;
  const kinds = keysOf(GHOSTS);
  const isAway = (spot: Point): boolean => members.every(({ player }) => !isWithin(player, spot, STARTING_DISTANCE_CM));
  const marked = random.shuffled(site.ghostMarks);
  const far = site.floor.filter(isAway);
  const unmarked = far.length > 0 ? far : site.floor.slice(site.floor.length >> 1);
  for (let index = 0; index < count; index++) {
    summon(world, kinds[index % kinds.length] as GhostKind, marked.pop() ?? random.pick(unmarked));
  }
}

export function summon(world: HorrorWorld, kind: GhostKind, { x, y }: Point): GhostMind {
  const ghost = new Ghost({ id: world.nextId(), kind, x, y, facing: world.random.int(0, FULL_TURN - 1) });
  const mind: GhostMind = {
    ghost,
    target: undefined,
    goal: { x, y },
    route: undefined,
    modeSinceTick: world.tick,
    waitUntilTick: 0,
    noticedAtTick: 0,
    satedUntilTick: 0,
    doorTicks: 0,
    offsetTicks: world.random.int(0, 255),
  };
  ghost.pose = NATURES[kind].pose?.(world, mind) ?? "";
  world.state.ghosts.set(ghost.id, ghost);
  world.ghostMinds.push(mind);
  return mind;
}

export function banishGhosts(world: HorrorWorld): void {
  for (const { ghost } of world.ghostMinds.splice(0)) {
    world.state.ghosts.delete(ghost.id);
    forget(world, ghost);
  }
}
