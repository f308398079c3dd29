import { writeFileSync } from "node:fs";
import { printTable, rounded } from "../statistics.ts";
import { barChart } from "./chart.ts";
import { alternate, type Plan, WORKLOADS, type Workload } from "./measure.ts";

/** Each game beside the two baselines, and survival beside itself with ten times the sleeping monsters. */
export async function cost(plan: Plan, { chart }: { chart?: string }): Promise<void> {
  const workloads: Workload[] = Object.values(WORKLOADS);
  const costs = await alternate(
    workloads.map((workload) => [workload, plan]),
    plan.rounds,
  );
  const bare = costs[0]?.cpuMicroseconds ?? Number.NaN;
  const rows = costs.map((cost, index) => ({
    Server: workloads[index]?.label ?? "",
    "CPU, µs a player-second": rounded(cost.cpuMicroseconds),
    Range: cost.cpuRange,
    "Against the bare room": rounded(cost.cpuMicroseconds / bare, 2),
    "Bytes a second": rounded(cost.bytes),
    "Frames down": rounded(cost.framesDown, 1),
    "Frames up": rounded(cost.framesUp, 1),
  }));
  printTable(rows);
  if (!chart) return;
  const panels = [
    { title: "Server CPU for each player (bare room = 1)", values: rows.map((row) => row["Against the bare room"]) },
    { title: "Bytes a second to each client", values: rows.map((row) => row["Bytes a second"]) },
  ];
  writeFileSync(
    chart,
    barChart(
      rows.map((row) => row.Server),
      panels,
      2,
    ),
  );
}

/** Whether a player costs more in a full process than in a quiet one. */
export async function scale(plan: Plan, { games }: { games: Workload[] }): Promise<void> {
  const cases = games.flatMap((game) => [50, 500].map((clients): [Workload, Plan] => [game, { ...plan, clients }]));
  const cpu = (await alternate(cases, plan.rounds)).map((cost) => cost.cpuMicroseconds);
  printTable(
    games.map(({ label }, index) => {
      const [few = 0, many = 0] = cpu.slice(2 * index);
      return { Game: label, "µs at 50": rounded(few), "µs at 500": rounded(many), Ratio: rounded(many / few, 2) };
    }),
  );
}
