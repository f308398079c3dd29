// pm2 start ecosystem.config.js. Settings come from the environment or a .env in the working directory.
import { pm2App } from "duskhold/pm2";

export const apps = [pm2App({ config: "duskhold.config.ts" })];
