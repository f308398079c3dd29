import type { MarkKinds } from "../../engine/space/map.ts";

export const MARKS = { loot: "spot", core: "spot", ruin: "area" } satisfies MarkKinds;
