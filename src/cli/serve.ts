import { runServer } from "../server/run.ts";
import { loadSettings } from "../server/settings.ts";
import { type ConfigOption, loadConfig } from "./config-file.ts";

export async function serve(options: ConfigOption): Promise<void> {
  const settings = loadSettings();
  await runServer(await loadConfig(options), settings);
}
