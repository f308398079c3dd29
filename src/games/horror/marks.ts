import type { MarkKinds } from "../../engine/space/map.ts";

export const MARKS = { exit: "area", loot: "spot", ghost: "spot", furnish: "spot", hide: "spot" } satisfies MarkKinds;
