import { readFile } from "node:fs/promises";
import { secondsToTicks } from "../engine/time.ts";
import { openReplay } from "../replay/open.ts";

export async function printReplay(file: string, { at }: { at: number }): Promise<void> {
  try {
    const replay = await openReplay(new Blob([await readFile(file)]));
    await replay.seek(secondsToTicks(at));
    console.log(JSON.stringify(replay.state, asJson, 2));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

function asJson(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  return typeof value === "bigint" ? String(value) : value;
}
