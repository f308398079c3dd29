import { randomBytes } from "node:crypto";
import type { Client } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Meters } from "../rooms/services.ts";
import { acknowledgedInputs, isEmptyPatch } from "./patches.ts";
import { detached } from "./workarounds.ts";

/** A reader this far behind is cut off. It reconnects to a fresh state, which is smaller than its backlog. */
export const MAX_BUFFERED_BYTES = 256 * 1024;
const PING_SAMPLES = 3;

/** One client's socket: what is sent down it, and how long a round trip takes. */
export class Connection {
  readonly openedAtMs = performance.now();
  readonly #socket: WebSocket;
  readonly #roundTripsMs: number[] = [];
  #probe: { nonce: Buffer; sentAtMs: number } | undefined;
  #acknowledged: number | undefined;

  constructor(
    readonly client: Client,
    meters: Meters,
    onPing: (ms: number) => void,
  ) {
    this.#socket = client.ref as WebSocket;
    const send = client.raw.bind(client);
    client.raw = (frame, options, done) => {
      if (this.#socket.bufferedAmount > MAX_BUFFERED_BYTES) return this.cut();
      if (this.#saysNothingNew(frame)) return;
      meters.sent(frame.length);
      send(detached(frame), options, done);
    };
    this.#socket.on("pong", (nonce) => {
      if (!this.#probe?.nonce.equals(nonce)) return;
      onPing(this.#smoothed(performance.now() - this.#probe.sentAtMs));
      this.#probe = undefined;
    });
  }

  /** The nonce keeps a client from answering before it is asked. */
  measurePing(): void {
    if (this.#probe) return;
    this.#probe = { nonce: randomBytes(4), sentAtMs: performance.now() };
    this.#socket.ping(this.#probe.nonce);
  }

  cut(): void {
    this.#socket.terminate();
  }

  /** The framework sends a frame on every tick, and a frame costs more than most of what a room computes. */
  #saysNothingNew(frame: Uint8Array): boolean {
    const before = this.#acknowledged;
    this.#acknowledged = acknowledgedInputs(frame) ?? before;
    return isEmptyPatch(frame) && this.#acknowledged === before;
  }

  /** The median of the last few, so that one slow answer moves neither the display nor hit rewinding. */
  #smoothed(roundTripMs: number): number {
    if (this.#roundTripsMs.push(roundTripMs) > PING_SAMPLES) this.#roundTripsMs.shift();
    const sorted = this.#roundTripsMs.toSorted((a, b) => a - b);
    return Math.ceil(sorted[(sorted.length - 1) >> 1] as number);
  }
}
