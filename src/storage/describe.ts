/** An error in one line. A host name with several addresses fails with one error for each, and no message of its own. */
export function describe(error: unknown): string {
  if (error instanceof AggregateError) return describe(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\s*\n\s*/g, " ");
}
