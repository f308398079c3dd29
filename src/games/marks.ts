import type { MarkKinds } from "../engine/space/map.ts";
import { MARKS as HORROR_MARKS } from "./horror/marks.ts";
import { MARKS as SURVIVAL_MARKS } from "./survival/marks.ts";

/** Every map is read for these, since any game may be played on the built-in maps. */
export const BUILT_IN_MARKS: MarkKinds = { ...HORROR_MARKS, ...SURVIVAL_MARKS };
