import { expect, it } from "vitest";
import { horror } from "../../src/games/horror/game.ts";
import { ROOM_MESSAGES, ROOM_REPLIES } from "../../src/protocol/room-messages.ts";
import { adminOf } from "../support/admin.ts";
import { entered, nextMessage, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [horror] });

it("declares every field of the replies and messages that a room really sends", async () => {
  const room = await entered((await harness.guest()).client.create("horror", { private: true }));
  const reply = await room.request("addBot", {});
  expect(ROOM_REPLIES.addBot!.parse(reply)).toEqual(reply);

  await room.request("start", {});
  await until(() => room.state.phase === "playing");
  await room.request("chat", { text: "hello" });
  room.send("move", { x: 60_000, y: 60_000, seq: 1 });
  const sent: Record<string, unknown> = {
    chat: await nextMessage(room, "chat"),
    correction: await nextMessage(room, "correction"),
  };
  await adminOf(harness)("/announcement", { body: { text: "Hello" } });
  sent.announcement = await nextMessage(room, "announcement");
  const drained = harness.server.drain(60);
  sent.closing = await nextMessage(room, "closing");
  for (const [type, schema] of Object.entries(ROOM_MESSAGES)) expect(schema.parse(sent[type])).toEqual(sent[type]);
  await room.leave();
  await drained;
});
