/** Other engines' serialisers write an absent field as null. Anything but an object is left for its schema to refuse. */
export function withoutNulls(payload: unknown): unknown {
  if (typeof payload !== "object" || payload === null || !Object.values(payload).includes(null)) return payload;
  return Object.fromEntries(Object.entries(payload).filter(([, value]) => value !== null));
}
