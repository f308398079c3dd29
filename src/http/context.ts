import type { Sampler } from "../moderation/sampler.ts";
import type { Services } from "../rooms/services.ts";
import type { ServerConfig } from "../server/config.ts";
import type { ServerTools } from "../server/tools.ts";
import type { Limits } from "./limits.ts";
import type { Tokens } from "./tokens.ts";

/** What routes are given. */
export interface HttpContext extends Services {
  config: ServerConfig;
  tools: ServerTools;
  tokens: Tokens;
  limits: Limits;
  sampler: Sampler;
}
