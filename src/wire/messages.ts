import { getMessageBytes, Protocol } from "@colyseus/core";

const { raw: writeMessage, [Protocol.ROOM_RESPONSE]: writeReply } = getMessageBytes;

/** msgpackr writes `undefined` as an extension type, which the Unity SDK cannot read. */
export function dropUndefinedFromMessages(): void {
  getMessageBytes.raw = (code, type, payload, bytes) => writeMessage(code, type, withoutUndefined(payload), bytes);
  getMessageBytes[Protocol.ROOM_RESPONSE] = (id, status, payload) => writeReply(id, status, withoutUndefined(payload));
}

/** As in JSON, such a field is left out and such an element becomes null. */
function withoutUndefined(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, (element) => withoutUndefined(element) ?? null);
  if (value instanceof Map) return new Map(definedEntries([...value]));
  const isRecord = Object.prototype.toString.call(value) === "[object Object]" && !("toJSON" in (value as object));
  return isRecord ? Object.fromEntries(definedEntries(Object.entries(value as object))) : value;
}

function definedEntries<Key>(entries: [Key, unknown][]): [Key, unknown][] {
  return entries.filter(([, value]) => value !== undefined).map(([key, value]) => [key, withoutUndefined(value)]);
}
