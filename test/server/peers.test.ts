import { expect, it } from "vitest";
import { Peers } from "../../src/server/processes/peers.ts";

const roll = (count: number, isDraining = false) => new Map([["a", { count, isAccepting: true, isDraining }]]);

function statusesOver(peers: Peers, polls: ReturnType<typeof roll>[]): string[] {
  return polls.map((poll) => {
    peers.observe(poll);
    return peers.statusOf("a");
  });
}

it("goes from alive through silent to dead as a beat stands still, and back when it moves", () => {
  const statuses = statusesOver(new Peers(), [...Array(15).fill(roll(1)), roll(2), roll(3, true)]);
  expect(statuses).toEqual([...Array(3).fill("alive"), ...Array(11).fill("silent"), "dead", "alive", "draining"]);
});

it("lets a process miss a few polls after Redis was emptied", () => {
  const statuses = statusesOver(new Peers(), [roll(1), new Map(), new Map(), roll(2)]);
  expect(statuses).toEqual(Array(4).fill("alive"));
});

it("finds a process dead that was only ever named, and reports it until it is forgotten", () => {
  const peers = new Peers();
  expect(peers.statusOf("a")).toBe("alive");
  const reports = Array.from({ length: 15 }, () => peers.observe(new Map()));
  expect(reports.slice(12)).toEqual([[], ["a"], ["a"]]);
  peers.giveUp("a");
  expect(peers.observe(new Map())).toEqual([]);
});
