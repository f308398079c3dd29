import { RUN_CM_PER_SECOND, WALK_CM_PER_SECOND } from "../../../engine/space/movement.ts";
import type { HorrorPlayer } from "../state.ts";

const SLOWEST_PERCENT = 60;

/** Each kilogram costs one percent. Browsers predict with this, so it reads only synced fields. */
export function speedOf(player: Pick<HorrorPlayer, "hearts" | "winded" | "load">, run: boolean): number {
  if (player.hearts === 0) return 0;
  const cmPerSecond = run && !player.winded ? RUN_CM_PER_SECOND : WALK_CM_PER_SECOND;
  return Math.round((cmPerSecond * Math.max(SLOWEST_PERCENT, 100 - player.load)) / 100);
}
