import { Protocol } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import type { Intent } from "../engine/walker.ts";

/** `forbidden` is a frame that no SDK sends over a WebSocket. */
export type Frame =
  | { kind: "input" | "acknowledge" | "control" | "ignored" | "forbidden" }
  | { kind: "message"; type: string; requestId?: number };

const INPUT = { kind: "input" } as const;
const ADD_BIT = 0x80;

/** Reads just enough of a client's frame to decide whether the framework may see it. */
export function classify(frame: Buffer): Frame {
  switch (frame[0]) {
    case Protocol.ROOM_INPUT_RELIABLE:
      return INPUT;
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

export const STANDING: Required<Intent> = { moveX: 0, moveY: 0, facing: 0, pitch: 0, run: false };

/**
 * An input frame holds the fields of `MoveInput` that changed, each after its index. Nothing is returned for a damaged
 * one. The general schema decoder would let it delete fields and flood the log, and costs a tenth of a room's time.
 */
export function readInput(frame: Buffer, previous: Required<Intent>): Required<Intent> | undefined {
  if (frame.length === 1) return previous;
  let { moveX, moveY, facing, pitch, run } = previous;
  const cursor = { offset: 1 };
  while (cursor.offset < frame.length) {
    const index = (frame[cursor.offset++] as number) & ~ADD_BIT;
    if (index === 0) moveX = decode.number(frame, cursor);
    else if (index === 1) moveY = decode.number(frame, cursor);
    else if (index === 2) facing = decode.uint8(frame, cursor);
    else if (index === 3) pitch = decode.int16(frame, cursor);
    else if (index === 4) run = decode.boolean(frame, cursor);
    else return undefined;
  }
  return cursor.offset === frame.length ? { moveX, moveY, facing, pitch, run } : undefined;
}
