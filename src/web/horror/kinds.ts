/** A server may have kinds that this site has never heard of, by any name, such as `constructor`. */
export function entryOf<Entry>(table: Record<string, Entry>, kind: string): Entry | undefined {
  return Object.hasOwn(table, kind) ? table[kind] : undefined;
}
