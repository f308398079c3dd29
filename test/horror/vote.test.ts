import { describe, expect, test } from "vitest";
import { carried } from "../../src/games/horror/loot.ts";
import { emptyStage } from "./scene.ts";

/** The quota is met, `me` is ready in the hub, and `friend` is outside with an idol. */
function waitingForFriend(inviteOnly: boolean) {
  const scene = emptyStage({ players: 2, inviteOnly });
  scene.state.banked = scene.state.quota;
  scene.put(scene.friend, 20, 3);
  scene.give(scene.friend, "idol");
  scene.match.command("p1", "ready", {});
  scene.step();
  return scene;
}

describe("a drop is not a vote", () => {
  test.each([true, false])("outside, with a friend ready (private: %s)", (inviteOnly) => {
    const scene = waitingForFriend(inviteOnly);
    scene.setConnected(scene.friend, false);
    scene.run(20);
    scene.setConnected(scene.friend, true);
    scene.run(20);
    expect(scene.state.shopping).toBe(false);
    expect(carried(scene.friend)).toEqual(["idol"]);
  });

  test("alone with bots, in the night or in the shop", () => {
    const scene = emptyStage();
    const bot = scene.match.addBot("hard");
    scene.state.banked = scene.state.quota;
    scene.setConnected(scene.me, false);
    scene.run(40);
    expect([bot.ready, scene.state.shopping]).toEqual([true, false]);
    scene.match.command("p1", "ready", {});
    scene.step();
    expect(scene.until(() => scene.state.stage === 2, 31)).toBe(30);
  });

  test("and starts no hunt for a while, but ends none", () => {
    const scene = emptyStage();
    scene.put(scene.me, 14, 3);
    scene.setConnected(scene.me, false);
    const moth = scene.ghost("moth", 20, 3);
    const hold = () => Object.assign(moth, { x: 2050, y: 350 });
    expect(scene.until(() => moth.targetId, 16, hold)).toBeGreaterThanOrEqual(15);
    scene.setConnected(scene.me, true);
    scene.step();
    scene.setConnected(scene.me, false);
    scene.until(() => scene.me.hearts === 2, 4);
  });
});

describe("an idle player", () => {
  test("holds up strangers for 30 s, with a count", () => {
    const scene = waitingForFriend(false);
    scene.run(4);
    expect(scene.state.voteSeconds).toBe(0);
    scene.run(6);
    expect(scene.state.voteSeconds).toBe(20);
    expect(scene.until(() => scene.state.shopping, 21)).toBe(20);
    expect(scene.state.voteSeconds).toBe(0);
  });

  test.each(["step", "turn", "command"])("stops the count with a %s", (act) => {
    const scene = waitingForFriend(false);
    scene.run(25);
    if (act === "command") scene.match.command("p2", "lantern", { on: false });
    else scene.match.input("p2", { moveX: act === "step" ? 100 : 0, moveY: 0, facing: act === "turn" ? 9 : 0 });
    scene.step();
    expect(scene.state.voteSeconds).toBe(0);
    expect(scene.until(() => scene.state.shopping, 31)).toBeGreaterThan(29);
  });

  test("is waited for among friends, and while nobody is ready", () => {
    const [friends, strangers] = [waitingForFriend(true), waitingForFriend(false)];
    strangers.match.command("p1", "ready", { ready: false });
    for (const scene of [friends, strangers]) {
      scene.run(60);
      expect(scene.state).toMatchObject({ shopping: false, voteSeconds: 0 });
    }
  });
});

test("a second vote for the night that arrives in the shop does not close it", () => {
  const scene = emptyStage();
  scene.state.banked = scene.state.quota;
  const replies = [1, 2].map(() => {
    const reply = scene.match.command("p1", "ready", { shopping: false });
    scene.step();
    return reply;
  });
  expect(replies).toEqual([{}, "vote-over"]);
  expect(scene.state.shopping).toBe(true);
});
