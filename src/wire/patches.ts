import { type Client, type ClientPrivate, Protocol, ProtocolModifier } from "@colyseus/core";
import { decode } from "@colyseus/schema";

const TIMED_PATCH = Protocol.ROOM_STATE_PATCH | ProtocolModifier.TIMED;
const TIMED_HEADER_BYTES = 9;
const CLOCK_OFFSET = 1;
const ACKNOWLEDGED_INPUT_OFFSET = 5;

/** Colyseus gives this in a room with inputs: the room's clock, in milliseconds. */
export interface Timing {
  sNow: number;
}

/** Puts Colyseus's header before a copy of an encoded state or patch. */
export function stateFrame(kind: "full" | "patch", body: Uint8Array, client?: Client, timing?: Timing): Buffer {
  const headerBytes = timing ? TIMED_HEADER_BYTES : 1;
  const frame = Buffer.allocUnsafe(headerBytes + body.length);
  frame[0] =
    (kind === "full" ? Protocol.ROOM_STATE : Protocol.ROOM_STATE_PATCH) | (timing ? ProtocolModifier.TIMED : 0);
  if (timing) {
    const acknowledged = (client as (Client & ClientPrivate) | undefined)?._inputBuffer?.ackSeq ?? 0;
    frame.writeUInt32LE(timing.sNow >>> 0, CLOCK_OFFSET);
    frame.writeUInt32LE(acknowledged >>> 0, ACKNOWLEDGED_INPUT_OFFSET);
  }
  frame.set(body, headerBytes);
  return frame;
}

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

export function isFullState(frame: Uint8Array): boolean {
  return frame[0] === Protocol.ROOM_STATE || frame[0] === (Protocol.ROOM_STATE | ProtocolModifier.TIMED);
}
