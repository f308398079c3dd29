// A baseline: Colyseus on its defaults, with 4 players and 5 ghosts moving at 20 Hz, and no rules, views or storage.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { schema, t } from "@colyseus/schema";
import { type Client, defineRoom, defineServer, Room, WebSocketTransport } from "colyseus";
import { announce } from "./probe.ts";

const Stick = schema({ moveX: t.int8().default(0), moveY: t.int8().default(0) }, "Stick");
const Body = schema({ x: t.uint16().default(20_000), y: t.uint16().default(20_000) }, "Body");
const State = schema({ players: t.map(Body), ghosts: t.map(Body) }, "State");
const GHOSTS = 5;
const STEP_CM = 15;

class BareRoom extends Room<{ state: InstanceType<typeof State>; input: InstanceType<typeof Stick> }> {
  override maxClients = 4;
  override state = new State();
  override inputs = this.defineInput(Stick);

  override onCreate(): void {
    for (let index = 0; index < GHOSTS; index++) this.state.ghosts.set(String(index), new Body());
    this.setFixedTimestep(({ tick }) => this.step(tick), 20);
  }

  override onJoin({ sessionId }: Client): void {
    this.state.players.set(sessionId, new Body());
  }

  override onLeave({ sessionId }: Client): void {
    this.state.players.delete(sessionId);
  }

  step(tick: number): void {
    this.state.players.forEach((player, sessionId) => {
      for (const { moveX, moveY } of this.inputs.get(sessionId)) {
        player.x += Math.round((moveX * STEP_CM) / 100);
        player.y += Math.round((moveY * STEP_CM) / 100);
      }
    });
    this.state.ghosts.forEach((ghost) => {
      ghost.x += Math.round(STEP_CM * Math.cos(tick / 20));
      ghost.y += Math.round(STEP_CM * Math.sin(tick / 20));
    });
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http });
await defineServer({ greet: false, transport, rooms: { bare: defineRoom(BareRoom) } }).listen(0, "127.0.0.1");
announce(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
