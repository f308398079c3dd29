import { Enforcer } from "../moderation/enforcer.ts";
import { SAMPLE_MS, type Sampler } from "../moderation/sampler.ts";
import type { Services } from "../rooms/services.ts";
import type { LocalRooms } from "./local-rooms.ts";
import { repeat } from "./repeat.ts";

const LOOK_MS = 500;

/** Keeps following the operator's orders, and storing figures for the console. Returns the way to stop. */
export function startModeration(services: Services, rooms: LocalRooms, sampler: Sampler): () => void {
  const { board } = services;
  const enforcer = new Enforcer(rooms, services);
  board.onLook = (changed) => enforcer.enforce(changed);
  void sampler.store();
  const stops = [repeat(() => board.look(), LOOK_MS), repeat(() => sampler.store(), SAMPLE_MS)];
  return () => {
    for (const stop of stops) stop();
  };
}
