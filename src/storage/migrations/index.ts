import { Initial1798700000000 } from "./1798700000000-initial.ts";
import { SignOuts1798740000000 } from "./1798740000000-sign-outs.ts";

export const MIGRATIONS = [Initial1798700000000, SignOuts1798740000000];
