// Every reach into Colyseus's private parts, each with its reason. test/rooms/workarounds.test.ts fails without any one.
import { type Client, type ClientPrivate, type IRoomCache, Protocol, type Room } from "@colyseus/core";
import { Encoder, Metadata } from "@colyseus/schema";
import { WebSocket } from "ws";

/** Above the largest full state. Past this size, a client with a view is sent a damaged state and no error. */
const ENCODER_BUFFER_BYTES = 128 * 1024;

/** Call once, before any room exists. */
export function prepareProcess(): void {
  Encoder.BUFFER_SIZE = ENCODER_BUFFER_BYTES;
  // Reconnection reads the global WebSocket, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
}

type FrameHandler = (client: Client, frame: Buffer) => void;

/** Puts a gate before the framework's frame handler, where one bad frame can freeze or stop the whole process. */
export function interceptFrames(room: Room, gate: (client: Client, frame: Buffer, pass: FrameHandler) => void): void {
  const internals = room as unknown as { _onMessage: FrameHandler };
  const pass = internals._onMessage.bind(room);
  internals._onMessage = (client, frame) => gate(client, frame, pass);
}

/** Queues an input that the gate has decoded, where the framework counts and acknowledges it. */
export function queueInput(client: Client, input: object): void {
  (client as Client & ClientPrivate)._inputBuffer?.push(input);
}

/**
 * Stops the timer that `setFixedTimestep` has just started, and returns a function that runs exactly one of its steps.
 * On the wall clock its jitter skips a step and then runs two, and a clock that is set back stops it altogether.
 */
export function takeOverLoop(room: Room, stepMs: number): () => void {
  const { _simulationInterval: timer } = room as unknown as {
    _simulationInterval: NodeJS.Timeout & { _onTimeout(): void };
  };
  const loop = timer._onTimeout;
  clearInterval(timer);
  let nowMs = room.clock.currentTime;
  Object.assign(room.clock, { now: () => nowMs });
  return () => {
    nowMs += stepMs;
    loop();
  };
}

/** The framework's own answer counts every subclass that any game has declared. */
export function hasViewFields(type: object): boolean {
  const metadata = (type as { [Symbol.metadata]: Metadata })[Symbol.metadata];
  return Object.keys(Metadata.getFields(type)).some((_name, index) => Metadata.hasViewTagAtIndex(metadata, index));
}

/** A room has no public way to its own listing, which a seat reservation is built from. */
export function listingOf(room: Room): IRoomCache {
  return (room as unknown as { _listing: IRoomCache })._listing;
}

/** A patch points into the encoder's buffer, which the next patch overwrites while a slow reader's copy still waits. */
export function detached(frame: Uint8Array): Uint8Array {
  return frame[0] === Protocol.ROOM_STATE_PATCH || frame[0] === Protocol.ROOM_STATE ? Buffer.from(frame) : frame;
}
