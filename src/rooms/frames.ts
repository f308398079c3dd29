import { Protocol, ProtocolModifier } from "@colyseus/core";
import { decode } from "@colyseus/schema";

/** `ignored` is a damaged input, and `forbidden` is a frame that no SDK sends over a WebSocket. */
export type Frame =
  | { kind: "input" | "acknowledge" | "control" | "ignored" | "forbidden" }
  | { kind: "message"; type: string; requestId?: number };

const INPUT = { kind: "input" } as const;
const DELETE_BIT = 0x40;
const FIELD_INDEX_MASK = 0x3f;
/** The fields of `MoveInput`, in order. */
const INPUT_READERS = [decode.number, decode.number, decode.uint8, decode.int16, decode.boolean];

/** Reads just enough of a client's frame to decide whether the framework may see it. */
export function classify(frame: Buffer): Frame {
  switch (frame[0]) {
    case Protocol.ROOM_INPUT_RELIABLE:
      return isPlainInput(frame, { offset: 1 }) ? INPUT : { kind: "ignored" };
    case Protocol.ROOM_DATA:
      return { kind: "message", type: readType(frame, { offset: 1 }) };
    case Protocol.ROOM_REQUEST: {
      const cursor = { offset: 1 };
      const requestId = decode.number(frame, cursor);
      return { kind: "message", requestId, type: readType(frame, cursor) };
    }
    case Protocol.JOIN_ROOM:
      return { kind: "acknowledge" };
    case Protocol.LEAVE_ROOM:
    case Protocol.PING:
      return { kind: "control" };
    case Protocol.ROOM_DATA_BYTES:
      return { kind: "ignored" };
    default:
      // Among these is the unreliable input, three bytes of which can spin its decoder for ever.
      return { kind: "forbidden" };
  }
}

function readType(frame: Buffer, cursor: { offset: number }): string {
  return decode.stringCheck(frame, cursor) ? decode.string(frame, cursor) : "";
}

/** An input may only set its own fields. The schema decoder would also delete them, and log each oddity. */
function isPlainInput(frame: Buffer, cursor: { offset: number }): boolean {
  while (cursor.offset < frame.length) {
    const operation = frame[cursor.offset++] as number;
    const read = INPUT_READERS[operation & FIELD_INDEX_MASK];
    if (!read || operation & DELETE_BIT) return false;
    read(frame, cursor);
  }
  return cursor.offset === frame.length;
}

const TIMED_PATCH = Protocol.ROOM_STATE_PATCH | ProtocolModifier.TIMED;
const TIMED_HEADER_BYTES = 9;
const ACKNOWLEDGED_INPUT_OFFSET = 5;

/** The number of inputs that an outgoing patch acknowledges, in a room with inputs. */
export function acknowledgedInputs(frame: Uint8Array): number | undefined {
  return frame[0] === TIMED_PATCH ? decode.uint32(frame, { offset: ACKNOWLEDGED_INPUT_OFFSET }) : undefined;
}

export function isEmptyPatch(frame: Uint8Array): boolean {
  return frame[0] === TIMED_PATCH
    ? frame.length === TIMED_HEADER_BYTES
    : frame[0] === Protocol.ROOM_STATE_PATCH && frame.length === 1;
}
