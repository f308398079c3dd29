import type { Services } from "../rooms/services.ts";
import type { Limits } from "./limits.ts";
import type { Tokens } from "./tokens.ts";

/** What routes are given. */
export interface HttpContext extends Services {
  tokens: Tokens;
  limits: Limits;
}
