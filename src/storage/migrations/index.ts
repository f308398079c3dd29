import { Initial1798700000000 } from "./1798700000000-initial.ts";

export const MIGRATIONS = [Initial1798700000000];
