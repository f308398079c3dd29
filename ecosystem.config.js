// pm2 start ecosystem.config.js. Settings come from the environment or a .env in the working directory.
import { pm2App } from "./dist/entry/pm2.js";

export const apps = [pm2App()];
