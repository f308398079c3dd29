import { format } from "node:util";
import { type Logger, pino } from "pino";
import pretty from "pino-pretty";

/** JSON lines for a collector; coloured lines on a terminal. */
export function createLog(level: string): Logger {
  return process.stdout.isTTY ? pino({ level }, pretty({ singleLine: true, ignore: "pid,hostname" })) : pino({ level });
}

/** Colyseus logs a stack for every malformed frame and stale token, which would let any client fill the disk. */
export function frameworkLog(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const debug = (...parts: unknown[]): void => log.debug({ text: format(...parts) }, "colyseus");
  return { trace: debug, debug, info: debug, warn: debug, error: debug };
}
