import { expect, it } from "vitest";
import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { facingToward } from "../../src/engine/space/geometry.ts";
import { nearest } from "../../src/engine/space/targeting.ts";
import { survival } from "../../src/games/survival/game.ts";
import type { SurvivalState } from "../../src/games/survival/state.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);
const map = loadMaps().get("wilds");
type Run = ReturnType<typeof begin>;

function begin(seed: number) {
  const match = new HeadlessMatch(survival, { seed, map });
  const ann = match.join("ann", "Ann");
  match.proceed();
  return { match, ann };
}

/** Plays until the fourth dawn, or until the core falls. */
function threeNights(name: string, player: (run: Run) => (() => void) | undefined) {
  const runs = SEEDS.map((seed) => {
    const { match, ann } = begin(seed);
    const { state, world } = match;
    const act = player({ match, ann });
    let lowestFirstHp = ann.hp;
    let hasDied = false;
    while (state.day < 4 && !world.ended) {
      act?.();
      match.tick();
      hasDied ||= !ann.alive;
      if (state.day === 1 && state.night) lowestFirstHp = Math.min(lowestFirstHp, ann.hp);
    }
    return { isLost: world.ended, day: state.day, hasDied, lowestFirstHp, coreHp: state.coreHp };
  });
  const count = (isSo: (run: (typeof runs)[number]) => boolean) => `${runs.filter(isSo).length} of ${runs.length}`;
  const lowest = runs.map((run) => run.lowestFirstHp).sort((a, b) => a - b);
  console.info(
    `${name}: lost the core in ${count((run) => run.isLost)}, died in ${count((run) => run.hasDied)};`,
    `lowest HP on night 1 from ${lowest[0]} to ${lowest.at(-1)}`,
  );
  return runs;
}

it("loses the core by night 3 for one who only stands there and swings, even well fed and with perfect aim", () => {
  const runs = threeNights("standing", ({ match, ann }) => () => {
    const { world } = match;
    if (ann.alive) Object.assign(ann, world.land.core, { hunger: 100 });
    const foe = nearest(ann, world.monsterIndex.near(ann, 150), 150, ({ shown }) => shown.hp > 0);
    if (foe) match.command("ann", "attack", { facing: facingToward(ann, foe) });
  });
  expect(runs.filter((run) => !run.isLost)).toEqual([]);
  // The first night warns, and does not end the run.
  expect(runs.filter((run) => run.lowestFirstHp > 90 || run.day === 1)).toEqual([]);
});

it("keeps it for one who gathers, crafts, builds and tends a fire", () => {
  const states: SurvivalState[] = [];
  const runs = threeNights("building", ({ match }) => {
    match.automate("ann", "normal");
    states.push(match.state);
    return undefined;
  });
  expect(runs.filter((run) => run.isLost)).toEqual([]);
  expect(states.filter(({ fires, walls }) => fires.size === 0 || walls.size === 0)).toHaveLength(0);
});
