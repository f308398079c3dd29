import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { FORMAT, type Frame, type Index, MAGIC, PREFIX_BYTES } from "./format.ts";

export const deflate: (text: string) => Promise<Buffer> = promisify(gzip);

export function indexText(index: Partial<Index>): string {
  return JSON.stringify({ format: FORMAT, ...index });
}

/** All of a file that comes before its segments. */
export async function fileHead(index: Index): Promise<Buffer> {
  const packed = await deflate(indexText(index));
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.write(MAGIC);
  prefix.writeUInt32BE(FORMAT, MAGIC.length);
  prefix.writeUInt32BE(packed.length, MAGIC.length + 4);
  return Buffer.concat([prefix, packed]);
}

/** A segment without owner-only fields, and without messages to one player. */
export async function forWatchers(segment: Buffer): Promise<Buffer> {
  const lines = String(await promisify(gunzip)(segment)).split("\n");
  const isOpen = (id: number): boolean => id >= 0;
  let skippedTicks = 0;
  const kept = lines.filter(Boolean).flatMap((line) => {
    const { after, types, state, changes, ...frame }: Frame = JSON.parse(line);
    const messages = frame.messages?.filter(([, , playerId]) => playerId === undefined);
    const seen = frame.seen?.map(([playerId, shown, hidden]) => [
      playerId,
      shown.filter(isOpen),
      hidden.filter(isOpen),
    ]);
    const open = { types, state, changes, seen, messages: messages?.length ? messages : undefined };
    skippedTicks += after;
    // An empty frame would tell when a secret changed.
    if (Object.values(open).every((part) => part === undefined)) return [];
    const text = JSON.stringify({ after: skippedTicks, ...open });
    skippedTicks = 0;
    return `${text}\n`;
  });
  return deflate(kept.join(""));
}
