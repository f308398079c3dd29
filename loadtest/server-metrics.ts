/** One reading of a Duskhold process's `/metrics`. */
export class ServerMetrics {
  readonly #readAtMs = performance.now();

  private constructor(private readonly samples: Map<string, number>) {}

  static async read(url: string, password: string): Promise<ServerMetrics> {
    const authorization = `Basic ${Buffer.from(`admin:${password}`).toString("base64")}`;
    const response = await fetch(`${url.replace(/^ws/, "http")}/metrics`, { headers: { authorization } });
    if (!response.ok) throw new Error(`/metrics answered ${response.status}.`);
    const lines = (await response.text()).matchAll(/^([^#\s]\S*) (\S+)$/gm);
    return new ServerMetrics(new Map(Array.from(lines, ([, name = "", value]) => [name, Number(value)])));
  }

  /** The sum over all labels. */
  value(name: string): number {
    return [...this.samples].reduce((sum, [key, value]) => sum + (key.split("{")[0] === name ? value : 0), 0);
  }

  /** The share of one core. */
  cpuSince(earlier: ServerMetrics): number {
    const used = this.value("process_cpu_seconds_total") - earlier.value("process_cpu_seconds_total");
    return used / ((this.#readAtMs - earlier.#readAtMs) / 1000);
  }

  /** The upper edge of the histogram bucket that holds this quantile of tick lateness. */
  latenessMsSince(earlier: ServerMetrics, share: number): number {
    const grown = (key: string): number => (this.samples.get(key) ?? 0) - (earlier.samples.get(key) ?? 0);
    for (const key of this.samples.keys()) {
      const edge = /^duskhold_tick_lateness_seconds_bucket\{le="([\d.]+)"/.exec(key)?.[1];
      if (edge && grown(key) >= share * grown("duskhold_tick_lateness_seconds_count")) return Number(edge) * 1000;
    }
    return Infinity;
  }
}
