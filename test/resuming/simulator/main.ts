// npm run simulate:crashes -- [count] [first seed]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { simulateCrashes } from "./simulator.ts";

const [count = 1000, firstSeed = 1] = z.array(z.coerce.number().int().positive()).parse(process.argv.slice(2));
const dataDir = mkdtempSync(join(tmpdir(), "duskhold-"));
const { faults, counts } = await simulateCrashes({
  dataDir,
  firstSeed,
  count,
  onProgress: (done, faults) => done % 500 === 0 && console.log(`${done} played, ${faults.length} faults`),
}).finally(() => rmSync(dataDir, { recursive: true }));
const { user, system } = process.cpuUsage();
console.table(counts);
for (const fault of faults) console.error(fault);
console.log(`${count} scenarios, ${faults.length} faults, ${Math.round((user + system) / 1e6)} s of CPU.`);
process.exit(faults.length > 0 ? 1 : 0);
