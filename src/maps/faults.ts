import type { z } from "zod";

/** Hears of what is odd in a map that can still be played. */
export type Warn = (message: string) => void;

/** Runs `work`, and puts `place` before the message of whatever it throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    // A parser's message may quote several lines of the file.
    throw new Error(`${place}: ${(cause as Error).message.replace(/\s*[\r\n]\s*/g, " ")}`, { cause });
  }
}

/** Parses, or throws the first fault as one line. */
export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error([issue?.path.join("."), issue?.message].filter(Boolean).join(": "));
}
