import { BUILT_IN_GAMES } from "../games/index.ts";
import { runServer } from "../server/run.ts";

export async function serve(): Promise<void> {
  await runServer(BUILT_IN_GAMES);
}
