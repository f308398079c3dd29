import type { ZodType } from "zod";

/** Parses, or throws what `errorOf` makes of the first problem. `path` is empty when the whole value is wrong. */
export function parseOrThrow<T>(
  schema: ZodType<T>,
  value: unknown,
  errorOf: (path: string, words: string) => Error,
): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw errorOf(issue?.path.join(".") ?? "", issue?.message ?? "");
}
