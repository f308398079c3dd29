import config from "../app.config.ts";
import { runServer } from "../server/run.ts";

export async function serve(): Promise<void> {
  await runServer(config);
}
