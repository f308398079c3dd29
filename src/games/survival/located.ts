import type { Point } from "../../engine/space/geometry.ts";

/** An entry of a synced map as a point, so that a search by distance also gives the id for a command. */
export type Located<T> = Point & { id: string; thing: T };

/** A view-filtered map is undefined on a client until something in it is sent. */
export function located<T extends Point>(
  things: Map<string, T> | undefined,
  accepts: (thing: T) => boolean = () => true,
): Located<T>[] {
  const found: Located<T>[] = [];
  things?.forEach((thing, id) => {
    if (accepts(thing)) found.push({ id, thing, x: thing.x, y: thing.y });
  });
  return found;
}
