import {
  type Client,
  ClientState,
  CloseCode,
  getMessageBytes,
  Protocol,
  ResponseStatus,
  Room,
  type RoomException,
  type RoomMethodName,
} from "@colyseus/core";
import type { Logger } from "pino";
import type { WebSocket } from "ws";
import { TICK_MS, TICKS_PER_SECOND } from "../engine/time.ts";
import type { Intent } from "../engine/walker.ts";
import type { RoomMetadata } from "../matchmaking/listing.ts";
import { withoutNulls } from "../protocol/nulls.ts";
import { Refused } from "../protocol/refusals.ts";
import { Budget } from "../wire/budget.ts";
import { classify, readInput, STANDING } from "../wire/frames.ts";
import { Metronome } from "../wire/metronome.ts";
import { interceptFrames, queueInput, takeOverLoop } from "../wire/workarounds.ts";
import type { Services } from "./services.ts";

/** Inputs count, and arrive all at once after a stall. Up to this rate they are thinned; above it the socket closes. */
const MAX_FRAMES_PER_SECOND = 600;

const metronome = new Metronome();

interface Sender {
  frames: Budget;
  input: Required<Intent>;
}

/** A Colyseus room that is safe to open to strangers: frames pass a gate, and a fault ends this room alone. */
export abstract class GuardedRoom<S extends object> extends Room<{ state: S; metadata: RoomMetadata }> {
  protected services!: Services;
  protected log!: Logger;
  readonly #messageTypes = new Set<string>();
  readonly #senders = new WeakMap<Client, Sender>();
  #stopTicking: (() => void) | undefined;

  constructor() {
    super();
    interceptFrames(this, (client, frame, pass) => {
      try {
        this.#gate(client, frame, pass);
      } catch {
        (client.ref as WebSocket).terminate();
      }
    });
  }

  /** Seats come from the door alone, even if someone mounts the framework's own matchmaking routes. */
  static override async onAuth(): Promise<boolean> {
    return false;
  }

  protected abstract tick(): void;
  /** The client has acknowledged its join, and is sent the full state as soon as this returns. */
  protected abstract onAcknowledge(client: Client): void;
  /** A bug was hit, so the room's state can no longer be trusted. */
  protected abstract onFault(): void;

  /** Starts the simulation interval, with one patch after each tick. */
  protected run(services: Services, logFields: object = {}): void {
    this.services = services;
    this.log = services.log.child({ roomId: this.roomId, game: this.roomName, ...logFields });
    this.setFixedTimestep(() => {
      this.tick();
      this.broadcastPatch();
    }, TICKS_PER_SECOND);
    // Only after the loop has started, or a second timer steals the clock's time from it.
    this.patchRate = null;
    const step = takeOverLoop(this, TICK_MS);
    this.#stopTicking = metronome.add((dueAtMs) => {
      const startMs = performance.now();
      step();
      services.meters.tick(performance.now() - startMs, Math.max(0, startMs - dueAtMs));
    });
  }

  override onDispose(): void {
    this.#stopTicking?.();
  }

  /** A string from the handler is a refusal code. The framework would report a throw as success. */
  protected answer(type: string, handler: (client: Client, payload: unknown) => unknown): void {
    this.#messageTypes.add(type);
    this.onMessage(type, (client, payload, context) => {
      const finish = (reply: unknown): unknown => {
        if (typeof reply !== "string") return reply;
        this.services.meters.refused(reply);
        return context.reject(reply);
      };
      const fail = (error: unknown): unknown => {
        this.fail(error, type);
        return finish("internal-error");
      };
      try {
        const reply = handler(client, withoutNulls(payload));
        return reply instanceof Promise ? reply.then(finish, fail) : finish(reply);
      } catch (error) {
        return fail(error);
      }
    });
  }

  override onUncaughtException(error: RoomException, method: RoomMethodName): void {
    // A failed creation has no room to end, and a refused join is no fault.
    if (method !== "onCreate" && !(error.cause instanceof Refused)) this.fail(error.cause ?? error, method);
  }

  protected fail(error: unknown, where: string): void {
    this.log.error({ err: error, where }, "a fault is ending this room");
    this.onFault();
  }

  #gate(client: Client, frame: Buffer, pass: (client: Client, frame: Buffer) => void): void {
    const sender = this.#senderOf(client);
    const parsed = classify(frame);
    if (!sender.frames.spend()) {
      this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
    } else if (parsed.kind === "input") {
      const input = readInput(frame, sender.input);
      sender.input = input ?? sender.input;
      if (input) queueInput(client, input);
    } else if (parsed.kind === "acknowledge" && client.state === ClientState.JOINING) {
      this.#acknowledge(client);
      pass(client, frame);
      // The full state has just said all this.
      client.view?.changes.clear();
    } else if (parsed.kind === "control" || (parsed.kind === "message" && this.#messageTypes.has(parsed.type))) {
      pass(client, frame);
    } else if (parsed.kind === "message" && parsed.requestId !== undefined) {
      client.enqueueRaw(
        getMessageBytes[Protocol.ROOM_RESPONSE](parsed.requestId, ResponseStatus.REJECTED, "unknown-command"),
      );
    } else if (parsed.kind === "forbidden") {
      throw new Error("A frame that no SDK sends.");
    }
  }

  #senderOf(client: Client): Sender {
    let sender = this.#senders.get(client);
    if (!sender) {
      sender = { frames: new Budget(MAX_FRAMES_PER_SECOND, MAX_FRAMES_PER_SECOND), input: STANDING };
      this.#senders.set(client, sender);
    }
    return sender;
  }

  /** A throw here is the room's fault, not the frame's. */
  #acknowledge(client: Client): void {
    try {
      this.onAcknowledge(client);
    } catch (error) {
      this.fail(error, "join");
    }
  }
}
