import { Protocol, ProtocolModifier } from "@colyseus/core";
import { decode } from "@colyseus/schema";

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

/** A patch points into the encoder's buffer, which the next patch overwrites while a slow reader's copy still waits. */
export function detached(frame: Uint8Array): Uint8Array {
  return frame[0] === Protocol.ROOM_STATE_PATCH || frame[0] === Protocol.ROOM_STATE ? Buffer.from(frame) : frame;
}
