import { refusalOf, UNREACHABLE } from "../../client/calls.ts";
import type { GameState } from "../../engine/state.ts";
import { secondsToTicks } from "../../engine/time.ts";
import { ReplayError } from "../../replay/errors.ts";
import { openReplay } from "../../replay/open.ts";
import type { ReplayAddress } from "../../replay/sources.ts";
import { sdk } from "../kit/api.ts";
import { clients, type GameClient, type Screens } from "../kit/client.ts";
import { me } from "../session/identity.ts";
import type { Address } from "./address.ts";
import { Playback } from "./playback.ts";

/** How long the browser has to save a download. */
const SAVING_MS = 60_000;

/** A recording that is ready to play. */
export interface Opened {
  playback: Playback;
  game: GameClient;
  screens: Screens;
  /** Missing for a file from disk. */
  address?: Address;
}

export function codeOf(error: unknown): string {
  return error instanceof ReplayError ? error.code : refusalOf(error);
}

export function openFile(file: Blob): Promise<Opened> {
  return open(file);
}

/** Its replay once the match has ended, and until then the delayed broadcast. */
export async function openMatch(address: Address): Promise<Opened> {
  const { matchId, code } = address;
  const file = fileOf(address);
  const ended = await get(`${file.url}/status`, file.headers);
  if (ended) {
    const { status } = (await ended.json()) as { status: string };
    if (status !== "ready") throw new Error(`${status}: no replay`);
    return open(file, address);
  }
  // Each try with a code that opens nothing counts as a guess, so such a code is not waited on.
  if (code && !(await get(`/api/invites/${encodeURIComponent(code)}/watch`))) throw new Error("no-watchers: no leave");
  return open({ url: `/api/watch/${matchId}`, code }, address);
}

/** A link cannot carry the player's token, which a private match's file needs. */
export async function download(address: Address, game: string): Promise<void> {
  const { url, headers } = fileOf(address);
  const file = await get(url, headers);
  if (!file) throw new ReplayError("gone");
  const href = URL.createObjectURL(await file.blob());
  Object.assign(document.createElement("a"), { href, download: `${game}-${address.matchId}.replay` }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** The browser adds an operator's password by itself, but only to a request without a token. */
function fileOf({ matchId, isOperator }: Address): ReplayAddress {
  const url = `/api/matches/${matchId}/replay`;
  return isOperator ? { url: `/admin${url}` } : { url, headers: { authorization: `Bearer ${sdk.auth.token}` } };
}

/** Resolves with nothing for what is not there. */
async function get(url: string, headers?: HeadersInit): Promise<Response | undefined> {
  const response = await fetch(url, { headers });
  if (response.ok) return response;
  if (response.status === 404 || response.status === 410) return undefined;
  throw new Error(`${response.status === 401 ? "not-operator" : UNREACHABLE}: ${response.status}`);
}

async function open(from: Blob | ReplayAddress, address?: Address): Promise<Opened> {
  const replay = await openReplay<GameState>(from);
  const game = clients.get(replay.game);
  if (!game) throw new Error(`cannot-draw: ${replay.game}`);
  const screens = await game.load().catch((cause) => Promise.reject(new Error(`not-loaded: ${game.name}`, { cause })));
  replay.State = screens.State;
  const hasSecrets = screens.watchSwitches?.includes("showsAll") ?? false;
  const playback = new Playback(replay, address?.playerId ?? me.peek().id, hasSecrets);
  if (replay.isLive && address?.seconds === undefined) await playback.catchUp();
  else await playback.jumpTo(secondsToTicks(address?.seconds ?? 0));
  if (playback.fault.peek()) throw playback.fault.peek();
  return { playback, game, screens, address };
}
