import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { programOf, sourcesIn, testSource } from "./mono.ts";

const SOURCES = [...sourcesIn("Runtime"), ...sourcesIn("Samples~")];

let keepSeat: (input: string) => string[];
beforeAll(() => {
  keepSeat = programOf([testSource("KeepSeat"), ...SOURCES]);
});

/** Everything that the script's steps print; a call to the server starts with ">". */
const play = (script: string) => keepSeat(script.replaceAll(", ", "\n"));
/** The keeper's events after a first join. */
const eventsOf = (script: string) =>
  play(`join, ${script}`)
    .filter((line) => !line.startsWith(">"))
    .slice(1);
const BACK = ["interrupted", "entered room2"];

test("nothing waits on a timer or a thread, which WebGL lacks", () => {
  for (const file of SOURCES) {
    const code = readFileSync(file, "utf8").replace(/\/\/.*/g, "");
    expect(code, file).not.toMatch(/Task\.(Delay|Run)|Thread\.|Timer\b|ContinueWith|ConfigureAwait|await .*\.Leave\(/);
  }
});

test.each([1001, 1005, 1006, 4001, 4010])("close code %i leads back by rejoin", (code) => {
  expect(play(`join, close ${code}, wait 1`).slice(3)).toEqual([
    "interrupted",
    "> api/me/rejoin horror",
    "> socket open",
    "entered room2",
  ]);
});

test.each([4000, 4002, 4100, 4101, 4102])("close code %i is final", (code) => {
  expect(eventsOf(`close ${code}, wait 60`)).toEqual([`ended ${code}`]);
});

test.each(["502", "404", "html", "offline", "never", "server-busy", "rate-limited"])(
  "it outlasts fifteen minutes of the answer %s",
  (answer) => {
    expect(eventsOf(`http ${answer}, close 1006, wait 900, http horror, wait 14`)).toEqual(BACK);
  },
);

test("it is back within 1.5 s of the server, and keeps well under the limit on joins", () => {
  const lines = play("join, http 502, close 1006, wait 55, http horror, wait 1.625");
  expect(lines.at(-1)).toBe("entered room2");
  expect(lines.filter((line) => line.includes("rejoin")).length).toBeLessThan(60);
});

test.each(["502", "never"])("it outlasts a socket that answers %s", (answer) => {
  expect(eventsOf(`socket ${answer}, close 1006, wait 30, socket open, wait 14`)).toEqual([
    "interrupted",
    expect.stringMatching(/^entered/),
  ]);
});

test.each(["no-seat", "not-signed-in", "client-outdated"])("it stops at %s", (refusal) => {
  expect(play(`join, http ${refusal}, close 1006, wait 60`).slice(4)).toEqual([
    `> api/me/rejoin ${refusal}`,
    `ended ${refusal}`,
  ]);
});

test("it gives up once no server can still hold the seat, but not for time that the app was paused", () => {
  expect(eventsOf("http offline, close 1006, wait 1000, http horror, wait 9")).toEqual([
    "interrupted",
    "ended unreachable",
  ]);
  expect(eventsOf("http offline, close 1006, pause 3600, wait 5, http horror, wait 4")).toEqual(BACK);
});

test("a socket that has gone silent counts as dropped, and a quiet room does not", () => {
  expect(eventsOf("wait 100, pause 3600, wait 100")).toEqual([]);
  expect(eventsOf("silent true, wait 12")).toEqual(["cut room1", ...BACK]);
});

test("it follows a seat, and returns by rejoin if that socket fails", () => {
  expect(eventsOf("seat horror, wait 5")).toEqual(["interrupted", "left room1", "entered room2"]);
  expect(eventsOf("socket 502, seat horror, socket open, wait 5")).toEqual([
    "interrupted",
    "left room1",
    "entered room3",
  ]);
});

test("the old room's closing does not disturb a move", () => {
  expect(eventsOf("socket never, seat horror, close 4100, wait 1, answer")).toEqual(BACK);
});

test("a seat in another game is handed on, and not read with the wrong classes", () => {
  expect(eventsOf("seat survival, wait 30")).toEqual(["interrupted", "left room1", "forwarded survival"]);
  expect(eventsOf("http survival, close 1006, wait 30")).toEqual(["interrupted", "forwarded survival"]);
});

test("an attempt that answers too late neither enters nor gives up the seat", () => {
  expect(eventsOf("socket never, close 1006, wait 1, socket open, wait 14, answer")).toEqual([
    "interrupted",
    "entered room3",
    "cut room2",
  ]);
  expect(eventsOf("http never, close 1006, wait 1, http horror, wait 14, close 4100, answer, wait 1")).toEqual([
    ...BACK,
    "interrupted",
    "entered room4",
  ]);
});

test("leaving ends the attempts, and leaves a room that was still opening", () => {
  expect(eventsOf("http 502, close 1006, wait 5, leave, http horror, wait 30")).toEqual(["interrupted"]);
  expect(eventsOf("socket never, close 1006, wait 1, leave, answer, wait 30")).toEqual(["interrupted", "left room2"]);
});

test("a sample signs in, loads its map and comes back, each after a proxy's error page", () => {
  const outage = (step: string) => `http html, ${step}, wait 0.1, http horror, wait 4`;
  expect(play([outage("sample"), outage("state"), outage("close 1006"), "seat horror"].join(", "))).toEqual([
    "> auth/anonymous html",
    "> auth/anonymous horror",
    "> matchmake/joinOrCreate/horror horror",
    "> socket open",
    "> api/maps/manor html",
    "> api/maps/manor horror",
    "> api/me/rejoin html",
    "> api/me/rejoin horror",
    "> socket open",
    "> socket open",
    "left room2",
  ]);
});

test("it waits for as long as the server says that the room is on its way", () => {
  expect(eventsOf("http offline, close 1006, wait 600, http server-busy, wait 600, http horror, wait 2")).toEqual(BACK);
});

test("a sample says what is happening from a crash to the end of the pause, and does not play meanwhile", () => {
  const crash = "http server-busy, close 1006, wait 0.1, look, http horror, wait 2, state";
  const pause = "paused yes, wait 1, look, paused counting, wait 1, look, paused no, look, wait 0.1";
  const lines = play(`sample, wait 0.1, ${crash}, ${pause}`);
  // Its first frame of play loads the map.
  expect(lines.filter((line) => /^shows|maps/.test(line))).toEqual([
    "shows Reconnecting",
    "shows Paused. Waiting for Bo",
    "shows Play goes on in 3",
    "> api/maps/manor horror",
  ]);
});
