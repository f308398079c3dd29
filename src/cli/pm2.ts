import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

interface Pm2Process {
  name: string;
  pm_id: number;
  pm2_env: { status: string };
}

const POLL_MS = 2000;

/**
 * Stops or restarts all of an app's processes at once. pm2 itself takes one or two at a time, so the rest would keep
 * taking players through each drain. It does act at once on separate commands.
 */
export async function drainTogether(action: "stop" | "restart", name: string): Promise<void> {
  const processes = await processesOf(name);
  if (processes.length === 0 && name !== "all") throw new Error(`pm2 has no process named "${name}". See \`pm2 ls\`.`);

  const act = async ({ name, pm_id }: Pm2Process): Promise<void> => {
    await pm2(action, String(pm_id));
    console.log(`${name} ${pm_id} has ${action === "stop" ? "stopped" : "restarted"}.`);
  };
  // A second signal would cut short the matches of a process that is already draining, so those are waited for.
  const actAfterDrain = async (draining: Pm2Process[]): Promise<void> => {
    while (draining.some(isDraining)) {
      await sleep(POLL_MS);
      const ids = draining.map(({ pm_id }) => pm_id);
      draining = (await processesOf(name)).filter(({ pm_id }) => ids.includes(pm_id));
    }
    await Promise.all(draining.map(act));
  };

  console.log(`Draining ${processes.length === 1 ? "1 process" : `${processes.length} processes`}.`);
  const outcomes = await Promise.allSettled([
    ...processes.filter((one) => !isDraining(one)).map(act),
    actAfterDrain(processes.filter(isDraining)),
  ]);
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

function isDraining({ pm2_env }: Pm2Process): boolean {
  return pm2_env.status === "stopping";
}

async function processesOf(name: string): Promise<Pm2Process[]> {
  // The list is the last line. A pm2 that is newer than its daemon says so first.
  const list: Pm2Process[] = JSON.parse((await pm2("jlist")).trim().split("\n").at(-1) ?? "");
  return list.filter((one) => name === "all" || one.name === name);
}

async function pm2(...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)("pm2", args, { maxBuffer: Infinity })).stdout;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ENOENT" ? new Error("pm2 is not on the PATH.") : error;
  }
}
