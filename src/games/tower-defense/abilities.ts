import { isWithin } from "../../engine/geometry.ts";
import { ABILITIES, type Ability } from "./content/monsters.ts";
import { spawnLitter } from "./crowd.ts";
import type { DuelWorld, Lane } from "./lane.ts";
import type { Monster } from "./monster.ts";

const USES: Record<Ability, (monster: Monster, lane: Lane, world: DuelWorld) => void> = {
  heal(healer, { monsters }, { tick }) {
    for (const other of monsters) {
      if (other === healer || !isWithin(healer, other, ABILITIES.healRadiusPx)) continue;
      other.heal((healer.maxHp * ABILITIES.healPercent) / 100, tick);
    }
  },
  regenerate(monster, _lane, { tick }) {
    monster.heal((monster.maxHp * ABILITIES.regeneratePercent) / 100, tick);
  },
  rage(monster) {
    monster.isEnraged ||= monster.hp < monster.maxHp / 2;
  },
  brood(mother, lane, world) {
    spawnLitter(world, lane, mother, "mite", ABILITIES.broodMites);
  },
  stun(monster, { towers }, { tick }) {
    for (const tower of towers) {
      if (tower.effect !== "aura" && isWithin(monster, tower, ABILITIES.stunRadiusPx)) {
        tower.stun(tick + ABILITIES.stunTicks);
      }
    }
  },
  shield(monster) {
    monster.shell = ABILITIES.shieldHits;
  },
  blink(monster, { road }, { tick }) {
    monster.progressPx += ABILITIES.blinkPx;
    monster.setOff(tick);
    monster.standOn(road);
  },
};

export function useAbilities(world: DuelWorld, lane: Lane): void {
  const { tick } = world;
  for (const monster of lane.monsters) {
    const { ability, abilityTicks } = monster.type;
    if (!ability || tick < monster.abilityTick || monster.hp <= 0) continue;
    monster.abilityTick = tick + abilityTicks;
    USES[ability](monster, lane, world);
  }
}
