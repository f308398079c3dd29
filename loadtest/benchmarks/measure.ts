import { setTimeout as sleep } from "node:timers/promises";
import { bareCrowd, relayCrowd } from "../clients/baselines.ts";
import type { Crowd } from "../clients/crowd.ts";
import { playerCrowd } from "../clients/player.ts";
import { Subject, type SubjectScript } from "../servers/subject.ts";
import { median } from "../statistics.ts";

export interface Plan {
  clients: number;
  rounds: number;
  /** Played before measuring, so that code is compiled and bots are in mid-game. */
  warmUpSeconds: number;
  seconds: number;
}

export interface Workload {
  label: string;
  script: SubjectScript;
  scenario?: string;
  crowd(url: string): Crowd;
}

const playing = (label: string, game: string, scenario?: string): Workload => ({
  label,
  script: "duskhold",
  scenario,
  crowd: (url) => playerCrowd(url, game),
});

export const WORKLOADS = {
  bare: { label: "bare Colyseus room", script: "bare-room", crowd: bareCrowd },
  relay: { label: "snapshot relay", script: "relay", crowd: relayCrowd },
  horror: playing("horror", "horror"),
  tower_defense: playing("tower defense", "tower_defense", "crowded-duel"),
  survival: playing("survival", "survival"),
  sleepers: playing("survival, 2,700 monsters", "survival", "many-sleepers"),
} satisfies Record<string, Workload>;

export interface Cost {
  cpuMicroseconds: number;
  bytes: number;
  framesDown: number;
  framesUp: number;
}

/** Runs the work against a fresh server and crowd, and always ends both. */
export async function withLoad<T>(
  workload: Workload,
  work: (subject: Subject, crowd: Crowd) => Promise<T>,
): Promise<T> {
  const subject = await Subject.start(workload.script, workload);
  const crowd = workload.crowd(subject.url);
  try {
    return await work(subject, crowd);
  } finally {
    await crowd.disband();
    await subject.stop();
  }
}

export async function warmUp(crowd: Crowd, { clients, warmUpSeconds }: Plan): Promise<void> {
  await crowd.growTo(clients);
  await sleep(warmUpSeconds * 1000);
  requireNoFailures(crowd.takeTally().failures);
}

/** The cost of one player for one second. */
function measure(workload: Workload, plan: Plan): Promise<Cost> {
  return withLoad(workload, async (subject, crowd) => {
    await warmUp(crowd, plan);
    const before = await subject.ask("cpuMicroseconds");
    crowd.takeTally();
    await sleep(plan.seconds * 1000);
    const used = (await subject.ask("cpuMicroseconds")) - before;
    const tally = crowd.takeTally();
    requireNoFailures(tally.failures);
    const playerSeconds = plan.clients * tally.seconds;
    return {
      cpuMicroseconds: used / playerSeconds,
      bytes: tally.receivedBytes / playerSeconds,
      framesDown: tally.receivedFrames / playerSeconds,
      framesUp: tally.sentFrames / playerSeconds,
    };
  });
}

/** Takes the cases in turn, round after round, so that a drift in the machine's speed touches them all. */
export async function alternate(cases: [Workload, Plan][], rounds: number): Promise<(Cost & { cpuRange: string })[]> {
  const costs = cases.map((): Cost[] => []);
  for (let round = 1; round <= rounds; round++) {
    for (const [index, [workload, plan]] of cases.entries()) {
      const cost = await measure(workload, plan);
      costs[index]?.push(cost);
      console.error(
        `round ${round}/${rounds}: ${workload.label}, ${plan.clients} clients: ${Math.round(cost.cpuMicroseconds)} µs`,
      );
    }
  }
  return costs.map((runs) => {
    const middle = (key: keyof Cost): number => median(runs.map((run) => run[key]));
    const cpu = runs.map((run) => Math.round(run.cpuMicroseconds));
    return {
      cpuMicroseconds: middle("cpuMicroseconds"),
      bytes: middle("bytes"),
      framesDown: middle("framesDown"),
      framesUp: middle("framesUp"),
      cpuRange: `${Math.min(...cpu)} to ${Math.max(...cpu)}`,
    };
  });
}

function requireNoFailures(failures: Record<string, number>): void {
  if (Object.keys(failures).length > 0)
    throw new Error(`Clients failed, so the run is void: ${JSON.stringify(failures)}`);
}
