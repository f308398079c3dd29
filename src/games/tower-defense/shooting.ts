import { distanceSquared, isWithin } from "../../engine/geometry.ts";
import { nearest } from "../../engine/targeting.ts";
import { secondsToTicks } from "../../engine/time.ts";
import { EFFECTS, type Effect, type Targeting } from "./content/towers.ts";
import type { Lane } from "./lane.ts";
import type { Monster } from "./monster.ts";
import type { Tower } from "./tower.ts";

/** A tower stays on a target that it can still hit for this long. Each change of target costs bytes. */
const RETHINK_TICKS = secondsToTicks(1.5);
const SPIN_UP_PERCENT_PER_HIT = 10;

interface Shot {
  tower: Tower;
  target: Monster;
  monsters: readonly Monster[];
  damage: number;
  power: number;
  tick: number;
}

/** The higher, the sooner it is shot. */
const PRIORITY: Record<Targeting, (tower: Tower, monster: Monster) => number> = {
  first: (_tower, monster) => monster.progressPx,
  strongest: (_tower, monster) => monster.hp,
  nearest: (tower, monster) => -distanceSquared(tower, monster),
};

const STRIKES: Record<Exclude<Effect, "aura">, (shot: Shot) => void> = {
  volley({ tower, target, monsters, damage, power, tick }) {
    target.hit(damage, tick);
    let arrows = power - 1;
    for (const other of monsters) {
      if (arrows === 0) return;
      if (other === target || !canHit(tower, other)) continue;
      other.hit(damage, tick);
      arrows--;
    }
  },
  "spin-up"({ tower, target, damage, power, tick }) {
    target.hit(damage * (1 + Math.min(power, tower.streak * SPIN_UP_PERCENT_PER_HIT) / 100), tick);
  },
  pierce({ target, damage, power, tick }) {
    target.hit(target.type.boss ? damage * (1 + power / 100) : damage, tick, true);
  },
  splash({ target, monsters, damage, power, tick }) {
    for (const other of monsters) if (!other.type.flies && isWithin(target, other, power)) other.hit(damage, tick);
  },
  chill({ tower, monsters, damage, power, tick }) {
    for (const other of monsters) {
      if (!canHit(tower, other)) continue;
      other.hit(damage, tick);
      other.afflict("chill", power, tick, EFFECTS.chillTicks);
    }
  },
  poison({ tower, target, damage, power, tick }) {
    target.hit(damage, tick);
    target.afflict("poison", power * tower.boost, tick, EFFECTS.poisonTicks);
  },
  chain({ target, monsters, damage, power, tick }) {
    const struck: Monster[] = [];
    const isFresh = (other: Monster): boolean => other.hp > 0 && !struck.includes(other);
    let next: Monster | undefined = target;
    for (let charge = damage; next && struck.length <= power; charge *= EFFECTS.chainKeptPercent / 100) {
      next.hit(charge, tick);
      struck.push(next);
      next = nearest(next, monsters, EFFECTS.chainReachPx, isFresh);
    }
  },
  corrode({ target, monsters, damage, power, tick }) {
    for (const other of monsters) {
      if (isWithin(target, other, EFFECTS.corrodeRadiusPx))
        other.afflict("corrosion", power, tick, EFFECTS.corrodeTicks);
    }
    target.hit(damage, tick);
  },
};

export function shoot({ towers, monsters }: Lane, tick: number): void {
  for (const tower of towers) {
    if (tower.effect === "aura" || tick < tower.readyTick) continue;
    if (tower.isStunned) tower.synced.stunned = tower.isStunned = false;
    aim(tower, monsters, tick);
    const { target, stats } = tower;
    if (!target) continue;
    STRIKES[tower.effect]({ tower, target, monsters, damage: stats.damage * tower.boost, power: stats.power, tick });
    tower.streak++;
    tower.readyTick = tick + stats.cooldownTicks;
  }
}

function aim(tower: Tower, monsters: readonly Monster[], tick: number): void {
  const spreadsPoison = tower.effect === "poison";
  const staysOn = tower.effect === "chill" || (tick < tower.rethinkTick && !spreadsPoison);
  if (staysOn && tower.target && canHit(tower, tower.target)) return;

  const priorityOf = PRIORITY[tower.targeting];
  let best: Monster | undefined;
  let bestPriority = 0;
  let isBestFresh = false;
  for (const monster of monsters) {
    if (!canHit(tower, monster)) continue;
    const priority = priorityOf(tower, monster);
    // Poison does not stack, so it goes to those who have none.
    const isFresh = spreadsPoison && monster.poison.powerAt(tick) === 0;
    if (best && (isFresh === isBestFresh ? priority <= bestPriority : isBestFresh)) continue;
    best = monster;
    bestPriority = priority;
    isBestFresh = isFresh;
  }
  tower.aimAt(best);
  tower.rethinkTick = tick + RETHINK_TICKS;
}

function canHit(tower: Tower, monster: Monster): boolean {
  if (!isWithin(tower, monster, tower.stats.rangePx) || monster.hp <= 0 || monster.isGone) return false;
  return !monster.type.flies || (tower.effect !== "splash" && tower.effect !== "chill");
}
