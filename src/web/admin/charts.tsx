import type { JSX } from "preact";

const COLOURS = ["#f6b352", "#6cb8ff", "#7fdc9a", "#ff8fb3", "#b79cff", "#5fd9d0", "#d9d27a", "#b0a7c8"];
const HOUR_MS = 3_600_000;
/** A process that is silent for longer has a gap in its line. */
const GAP_MS = 25_000;

export function colourOf(index: number): string {
  return COLOURS[index % COLOURS.length] as string;
}

export function Swatch({ index }: { index: number }): JSX.Element {
  return <i class="swatch" style={{ background: colourOf(index) }} />;
}

/** The top of an axis: 1, 2 or 5 times a power of ten. */
function ceilingOf(values: number[]): number {
  const most = values.reduce((a, b) => Math.max(a, b), 1);
  const power = 10 ** Math.floor(Math.log10(most));
  return ([1, 2, 5].find((step) => step * power >= most) ?? 10) * power;
}

interface FrameProps {
  title: string;
  top: number;
  ends: [string, string];
  children: JSX.Element;
  legend?: string[];
}

function Frame({ title, top, ends, children, legend = [] }: FrameProps): JSX.Element {
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div class="scale">
        <span>{top}</span>
        <span>0</span>
      </div>
      <div class="plot">{children}</div>
      <div class="row spread ends">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
      <div class="row legend">
        {legend.map((name, index) => (
          <span key={name}>
            <Swatch index={index} /> {name}
          </span>
        ))}
      </div>
    </figure>
  );
}

export type Line = { atMs: number; value: number }[];

/** The hour that ends with the newest point, so that the browser's own clock does not matter. */
export function HourChart({ title, lines }: { title: string; lines: Line[] }): JSX.Element {
  const top = ceilingOf(lines.flat().map(({ value }) => value));
  const nowMs = Math.max(...lines.map((line) => line.at(-1)?.atMs ?? 0));
  const pathOf = (line: Line): string =>
    line
      .map(({ atMs, value }, index) => {
        const point = `${(100 - ((nowMs - atMs) / HOUR_MS) * 100).toFixed(2)} ${(100 - (value / top) * 100).toFixed(1)}`;
        return atMs - (line[index - 1]?.atMs ?? 0) > GAP_MS ? `M${point}h0` : `L${point}`;
      })
      .join("");
  return (
    <Frame title={title} top={top} ends={["an hour ago", "now"]}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={title}>
        {lines.map((line, index) => (
          <path key={index} d={pathOf(line)} stroke={colourOf(index)} />
        ))}
      </svg>
    </Frame>
  );
}

interface DayChartProps {
  title: string;
  days: string[];
  counts: { day: string; group: string; count: number }[];
}

/** A stacked bar a day. The largest groups have a colour each, and the rest share one. */
export function DayChart({ title, days, counts }: DayChartProps): JSX.Element {
  const sum = (some: typeof counts): number => some.reduce((total, { count }) => total + count, 0);
  const totalOf = (name: string): number => sum(counts.filter(({ group }) => group === name));
  const all = [...new Set(counts.map(({ group }) => group))].sort((a, b) => totalOf(b) - totalOf(a));
  const groups = all.length > COLOURS.length ? [...all.slice(0, COLOURS.length - 1), "others"] : all;
  const indexOf = (name: string): number => Math.min(all.indexOf(name), groups.length - 1);
  const on = (date: string) => counts.filter(({ day }) => day === date);
  const top = ceilingOf(days.map((day) => sum(on(day))));
  return (
    <Frame title={title} top={top} ends={[days[0] ?? "", "today (UTC)"]} legend={groups}>
      <div class="bars" role="img" aria-label={title}>
        {days.map((day) => (
          <div key={day}>
            {groups.map((name, index) => {
              const count = sum(on(day).filter(({ group }) => indexOf(group) === index));
              const style = { height: `${(count / top) * 100}%`, background: colourOf(index) };
              return <i key={name} style={style} title={`${day}, ${name}: ${count}`} />;
            })}
          </div>
        ))}
      </div>
    </Frame>
  );
}
