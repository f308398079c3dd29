import { type Request, Router } from "express";
import { z } from "zod";
import { asInviteCode } from "../../matchmaking/invite-code.ts";
import { Refused } from "../../protocol/refusals.ts";
import type { Setting } from "../../replay/format.ts";
import { forWatchers, indexText } from "../../replay/writing.ts";
import { findSegment, findSetting, progressOf } from "../../storage/replays/reading.ts";
import {
  type Broadcast,
  findBroadcast,
  findInvited,
  isOldEnough,
  listWatchable,
  type WatchableMatch,
} from "../../storage/replays/watching.ts";
import type { HttpContext } from "../context.ts";
import { found, parsed } from "../errors.ts";
import { addressKey } from "../limits.ts";
import { Answers } from "./answers.ts";
import { matchIdOf, NOT_SHARED, sendSegment, tickOf } from "./parts.ts";

const FRESH_MS = 1000;
const LIST_MS = 2000;
const FIXED_MS = 60_000;
const MAX_ANSWERS = 256;
/** How long a private match's watchers have to see its end. After that it is for its players alone. */
const LAST_LOOK_MS = 300_000;
const QUERY = z.object({ from: z.coerce.number().int().min(0).default(0), code: z.string().max(64).optional() });

/** Running matches, some way behind. All of it is read from the database, so any process can answer. */
export function watchRoutes({ database, limits }: HttpContext): Router {
  const router = Router();
  const lists = new Answers<WatchableMatch[]>(LIST_MS, 1);
  const broadcasts = new Answers<Broadcast | undefined>(FRESH_MS, MAX_ANSWERS);
  const settings = new Answers<Setting>(FIXED_MS, MAX_ANSWERS);
  const segments = new Answers<Buffer>(FIXED_MS, MAX_ANSWERS);

  /** A code that opens nothing counts as a guess, as it does for a join. */
  async function countingGuess<T>(request: Request, find: () => Promise<T | null | undefined>): Promise<T> {
    const address = addressKey(request.ip);
    await limits.address.wrongCode.spend(address);
    const result = found(await find());
    await limits.address.wrongCode.refund(address);
    return result;
  }

  async function open(request: Request): Promise<Broadcast> {
    const id = matchIdOf(request);
    const broadcast = found(await broadcasts.get(id, () => findBroadcast(database, id)));
    const { match, replay } = broadcast;
    if (!replay.isPrivate) return broadcast;
    const code = asInviteCode(found(parsed(QUERY, request.query).code));
    const isOn = match.endedAt === null || Date.now() - match.endedAt < LAST_LOOK_MS;
    return countingGuess(request, async () => (isOn && code === replay.inviteCode ? broadcast : undefined));
  }

  router.get("/api/watch", async (_request, response) => {
    const matches = await lists.get("", () => listWatchable(database));
    response.set("Cache-Control", `public, max-age=${LIST_MS / 1000}`).json({ matches });
  });

  router.get("/api/invites/:code/watch", async (request, response) => {
    const code = found(/^\w{1,64}$/.exec(asInviteCode(request.params.code)))[0];
    const match = await countingGuess(request, () => findInvited(database, code));
    response.set("Cache-Control", NOT_SHARED).json(match);
  });

  router.get("/api/watch/:id/index", async (request, response) => {
    const { from } = parsed(QUERY, request.query);
    const broadcast = await open(request);
    const { match, replay, outlines, players, delaySeconds } = broadcast;
    if (from === 0) found(outlines[0]);
    const added = outlines.filter(({ firstTick }) => firstTick >= from);
    const setting = from === 0 && (await settings.get(match.id, () => findSetting(database, match.id).then(found)));
    response.set("Cache-Control", replay.isPrivate ? NOT_SHARED : `public, max-age=${FRESH_MS / 1000}`);
    response.type("json").end(indexText({ ...setting, ...progressOf(added, players, broadcast), delaySeconds }));
  });

  router.get("/api/watch/:id/segments/:tick", async (request, response) => {
    const tick = tickOf(request);
    const { match, replay, outlines, delaySeconds } = await open(request);
    // The index may have come from another process, which has looked more lately than this one.
    const isKnown = outlines.some(({ firstTick }) => firstTick === tick);
    if (!isKnown && !(await isOldEnough(database, match.id, tick, delaySeconds))) throw new Refused("not-found");
    const segment = await segments.get(`${match.id} ${tick}`, async () =>
      forWatchers(found(await findSegment(database, match.id, tick))),
    );
    sendSegment(response, segment, !replay.isPrivate);
  });

  return router;
}
