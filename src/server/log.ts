import { format } from "node:util";
import { destination, type Logger, pino } from "pino";
import pretty from "pino-pretty";

const MAX_UNWRITTEN_BYTES = 1024 * 1024;

/** JSON lines for a collector; coloured lines on a terminal. */
export function createLog(level: string): Logger {
  if (process.stdout.isTTY) return pino({ level }, pretty({ singleLine: true, ignore: "pid,hostname" }));
  // A full disk costs log lines. Left to itself, pino would throw, and then retry for ever on the way out.
  const output = destination({ sync: true, maxLength: MAX_UNWRITTEN_BYTES }).on("error", () => {});
  // Only a write that fits tries the disk again.
  output.on("drop", () => output.write(""));
  return pino({ level }, output);
}

/** Colyseus logs a stack for every malformed frame and stale token, which would let any client fill the disk. */
export function frameworkLog(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const debug = (...parts: unknown[]): void => log.debug({ text: format(...parts) }, "colyseus");
  return { trace: debug, debug, info: debug, warn: debug, error: debug };
}
