import { Match } from "../engine/match.ts";

const DAY_MS = 86_400_000;
/** The twin's clock runs this much a tick ahead, so that rules which measure a span of time differ too. */
const DRIFT_MS = 1009;
const ADVICE =
  "Rules may use only world.random and world.tick: no Math.random, no clock, and no variable outside the world.";

/**
 * Feeds a new match's events to a twin, as a resume would, and compares the two before each tick.
 * `report` hears of the first difference only.
 */
export function checkDeterminism(match: Match, report: (fault: string) => void): void {
  let twin: Match | undefined;
  let ticks = 0;
  let hasDiffered = false;
  const waiting: string[] = [];
  const catchUp = (): string | undefined => {
    try {
      twin ??= new Match(match.game, match.setup);
      for (const event of waiting.splice(0)) twin.apply(JSON.parse(event));
      return firstDifference(pictureOf(match), pictureOf(twin), "");
    } catch (error) {
      return `the second playing, which threw ${error}`;
    }
  };
  match.listeners.push((event) => {
    if (hasDiffered) return;
    const field = event.type === "tick" && withClockAhead(DAY_MS + ticks++ * DRIFT_MS, catchUp);
    waiting.push(JSON.stringify(event));
    hasDiffered = Boolean(field);
    if (field)
      report(
        `${match.game.name} is not deterministic: at tick ${match.world.tick} the same events differ in ${field}. ${ADVICE}`,
      );
  });
}

function pictureOf({ state, stage, world }: Match): object {
  return { state: state.toJSON(), stage, "world.random": String(world.random.state) };
}

function firstDifference(one: unknown, other: unknown, path: string): string | undefined {
  if (Object.is(one, other)) return undefined;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return path;
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const found = firstDifference(Reflect.get(one, key), Reflect.get(other, key), path ? `${path}.${key}` : key);
    if (found) return found;
  }
  return undefined;
}

function withClockAhead<T>(ms: number, work: () => T): T {
  const [RealDate, realNow] = [Date, performance.now];
  const now = (): number => RealDate.now() + ms;
  globalThis.Date = new Proxy(RealDate, {
    get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
    construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [now()]),
  });
  performance.now = () => realNow.call(performance) + ms;
  try {
    return work();
  } finally {
    globalThis.Date = RealDate;
    performance.now = realNow;
  }
}
