import { isUtf8 } from "node:buffer";
import { Protocol, ProtocolModifier } from "@colyseus/core";
import { decode, type Iterator } from "@colyseus/schema";

/** `forbidden` is a frame that no SDK sends over a WebSocket. */
export type Frame =
  | { kind: "input" | "stamped-input" | "acknowledge" | "control" | "forbidden" }
  | { kind: "message"; type: string; requestId?: number };

const INPUT = { kind: "input" } as const;
const FORBIDDEN = { kind: "forbidden" } as const;
/** What Colyseus puts before the type of a message of bytes, in its table of handlers. */
const BYTES_PREFIX = "_$b";
const LONG_TEXT_LENGTHS = new Map([
  [0xd9, decode.uint8],
  [0xda, decode.uint16],
]);

/** Reads just enough of a client's frame to decide whether Colyseus may see it. */
export function classify(frame: Buffer): Frame {
  const cursor = { offset: 1 };
  switch (frame[0]) {
    case Protocol.ROOM_INPUT_RELIABLE:
      return INPUT;
    case Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED:
      return { kind: "stamped-input" };
    case Protocol.ROOM_DATA:
      return message(frame, cursor, "");
    case Protocol.ROOM_DATA_BYTES:
      return message(frame, cursor, BYTES_PREFIX);
    case Protocol.ROOM_REQUEST: {
      const requestId = decode.number(frame, cursor);
      return Number.isInteger(requestId) ? message(frame, cursor, "", requestId) : FORBIDDEN;
    }
    case Protocol.JOIN_ROOM:
      return { kind: "acknowledge" };
    case Protocol.LEAVE_ROOM:
    case Protocol.PING:
      return { kind: "control" };
    default:
      // Among these is the unreliable input, three bytes of which can spin its decoder for ever.
      return FORBIDDEN;
  }
}

function message(frame: Buffer, cursor: Iterator, prefix: string, requestId?: number): Frame {
  const type = decode.stringCheck(frame, cursor) ? readText(frame, cursor) : (decode.number(frame, cursor) ?? "");
  return type === undefined ? FORBIDDEN : { kind: "message", type: prefix + type, requestId };
}

/** Nothing for text that is cut short or is not UTF-8. The schema's own reader prints a line for each bad byte. */
export function readText(frame: Buffer, cursor: Iterator): string | undefined {
  const head = frame[cursor.offset++] ?? 0;
  const length = head >> 5 === 0b101 ? head & 0x1f : LONG_TEXT_LENGTHS.get(head)?.(frame, cursor);
  const bytes = frame.subarray(cursor.offset, cursor.offset + (length ?? 0));
  cursor.offset += bytes.length;
  return bytes.length === length && isUtf8(bytes) ? bytes.toString() : undefined;
}
