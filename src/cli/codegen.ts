import { writeBindings } from "../csharp/write-bindings.ts";
import { type ConfigOption, loadGames } from "./config-file.ts";

export async function codegen(folder: string, options: ConfigOption & { namespace?: string }): Promise<void> {
  const files = writeBindings(await loadGames(options), folder, options.namespace);
  console.log(`Wrote ${files.length} files in ${folder}.`);
}
