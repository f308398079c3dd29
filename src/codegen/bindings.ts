import type { ZodType } from "zod";
import type { Game } from "../engine/game.ts";
import { FULL_TURN } from "../engine/geometry.ts";
import { TILE_CM } from "../engine/grid.ts";
import { BODY_RADIUS_CM, FULL_TILT, RUN_CM_PER_SECOND, WALK_CM_PER_SECOND } from "../engine/movement.ts";
import { MoveInput } from "../engine/state.ts";
import { TICKS_PER_SECOND } from "../engine/time.ts";
import { RankedState } from "../protocol/ranked-state.ts";
import { CLOSE_CODES, HTTP_REFUSALS, ROOM_REFUSALS } from "../protocol/refusals.ts";
import { POSITION_REPORT, ROOM_COMMANDS } from "../protocol/room-commands.ts";
import { block, constants, literal, paragraphs, pascalCase, sourceFile, wordConstants } from "./csharp.ts";
import { payloadClass } from "./payloads.ts";
import { stateSources } from "./states.ts";

const UNITS = {
  tileCm: TILE_CM,
  bodyRadiusCm: BODY_RADIUS_CM,
  walkCmPerSecond: WALK_CM_PER_SECOND,
  runCmPerSecond: RUN_CM_PER_SECOND,
  ticksPerSecond: TICKS_PER_SECOND,
  fullTilt: FULL_TILT,
  fullTurn: FULL_TURN,
};

/** The C# sources for a server with these games, by their path in the generated folder. */
export function bindings(games: readonly Game[]): Map<string, string> {
  const states = stateSources([...games.map((game) => game.State), RankedState, MoveInput]);
  const anyRoom = [...commandsOf(ROOM_COMMANDS, ROOM_REFUSALS), payloadClass("PositionReport", POSITION_REPORT)];
  return new Map([
    ...Array.from(states, ([name, source]) => [`States/${name}.cs`, source] as const),
    ...games.map((game) => roomFile(pascalCase(game.name), membersOf(game))),
    roomFile("AnyRoom", anyRoom),
    ["HttpRefusals.cs", sourceFile([], wordConstants("HttpRefusals", Object.keys(HTTP_REFUSALS)))],
    ["CloseCodes.cs", sourceFile([], constants("CloseCodes", CLOSE_CODES))],
    ["Units.cs", sourceFile([], constants("Units", UNITS))],
  ]);
}

function roomFile(className: string, members: string[][]): readonly [string, string] {
  const body = block(`public static class ${className}`, paragraphs(members));
  return [`Rooms/${className}.cs`, sourceFile(["System.Collections.Generic"], body)];
}

function membersOf({ name, commands = {}, refusals = [], joinOptions }: Game): string[][] {
  const payloads = Object.fromEntries(Object.entries(commands).map(([type, { payload }]) => [type, payload]));
  return [
    [`public const string RoomName = ${literal(name)};`],
    joinOptions ? payloadClass("JoinOptions", joinOptions) : [],
    ...commandsOf(payloads, refusals),
  ];
}

function commandsOf(payloads: Record<string, ZodType>, refusals: readonly string[]): string[][] {
  return [
    wordConstants("Commands", Object.keys(payloads)),
    wordConstants("Refusals", refusals),
    ...Object.entries(payloads).map(([type, payload]) => payloadClass(`${pascalCase(type)}Command`, payload, type)),
  ];
}
