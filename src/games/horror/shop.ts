import type { HorrorContent, Ware } from "./content.ts";
import type { HorrorPlayer } from "./state.ts";

/** Whether buying it would add nothing. */
export function owns(content: HorrorContent, player: HorrorPlayer, ware: Ware): boolean {
  return ware === "bandage" ? player.hearts === content.hearts : player[ware];
}

export function grant(player: HorrorPlayer, ware: Ware): void {
  if (ware === "bandage") player.hearts++;
  else player[ware] = true;
}
