/** Other engines' serialisers write an absent field as null. Anything but an object is left for its schema to refuse. */
export function withoutNulls(payload: unknown): unknown {
  if (typeof payload !== "object" || payload === null || !Object.values(payload).includes(null)) return payload;
  return Object.fromEntries(Object.entries(payload).filter(([, value]) => value !== null));
}

/** The payload as JSON would carry it, or nothing if it holds what JSON cannot, such as NaN, bytes or a date. */
export function asJson(payload: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(payload, requireJson));
  } catch {
    return undefined;
  }
}

function requireJson(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  const isPlain =
    typeof original !== "object" ||
    original === null ||
    Array.isArray(original) ||
    Object.getPrototypeOf(original) === Object.prototype;
  if (!isPlain || (typeof value === "number" && !Number.isFinite(value))) throw new TypeError("Not JSON.");
  return value;
}
