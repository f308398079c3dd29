import type { MarkKinds } from "../../engine/map.ts";

export const MARKS = { loot: "spot", core: "spot", ruin: "area" } satisfies MarkKinds;
