import { loadMaps } from "duskhold";
import { type BotSeat, simulate } from "duskhold/engine";
import { tag } from "./tag.ts";

const bot = ({ move, random }: BotSeat) => ({
  think: () => move({ moveX: random.int(-100, 100), moveY: random.int(-100, 100), facing: 0 }),
});
const { outcome, ticks, faults } = simulate(
  { ...tag, bot },
  { seed: 1, levels: ["easy", "easy"], map: loadMaps().get("manor"), start: { seconds: 30 } },
);
console.log(`${outcome?.reason} after ${ticks} ticks; ${faults.length} faults`);
