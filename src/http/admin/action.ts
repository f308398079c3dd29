import type { Request } from "express";
import type { EntityManager } from "typeorm";
import { z } from "zod";
import { Refused } from "../../protocol/refusals.ts";
import { cleanText } from "../../protocol/text.ts";
import type { PlayerRow } from "../../storage/entities.ts";
import { audit, type Deed } from "../../storage/moderation/audit.ts";
import { lockPlayers } from "../../storage/players.ts";
import type { HttpContext } from "../context.ts";
import { found } from "../errors.ts";

const MAX_WORDS_CHARACTERS = 500;
/** The last moment that ISO 8601 writes with four digits. */
const LATEST_MS = Date.UTC(9999, 11, 31);

/** An operator's text, which players may be shown. */
export const WORDS = z.string().transform((raw, context) => {
  const cleaned = cleanText(raw, MAX_WORDS_CHARACTERS);
  if ("text" in cleaned) return cleaned.text;
  context.addIssue(`must be one line of 1 to ${MAX_WORDS_CHARACTERS} visible characters`);
  return z.NEVER;
});

/** In epoch milliseconds, or null if there is none. */
export const UNTIL = z
  .union([z.iso.datetime({ offset: true }).transform(Date.parse), z.int()], "must be a time, as 2027-01-31T12:00:00Z")
  .refine((ms) => ms > Date.now() && ms <= LATEST_MS, "must be in the future")
  .nullish()
  .transform((ms) => ms ?? null);

/** What an action did, and the answer to it. */
type Done<Answer> = Deed & { answer?: Answer };

/**
 * Runs an operator's action and its entry in the audit log as one transaction, which a thrown refusal rolls back. When
 * it resolves, this process has carried out any order that the action gave.
 */
export async function act<Answer extends object>(
  { database, board }: HttpContext,
  request: Request,
  job: (manager: EntityManager) => Promise<Done<Answer>>,
): Promise<Answer | object> {
  let refused: Refused | undefined;
  const audited = async (manager: EntityManager): Promise<Done<Answer>> => {
    const done = await job(manager).catch((error) => {
      if (error instanceof Refused) refused = error;
      throw error;
    });
    await audit(manager, done, request.ip);
    return done;
  };
  const { answer = {} } = await database.transaction(audited).catch((error) => Promise.reject(refused ?? error));
  await board.look();
  return answer;
}

/** As `act`, for the player in the path, who cannot be deleted meanwhile. */
export function actOnPlayer<Answer extends object>(
  context: HttpContext,
  request: Request<{ id: string }>,
  job: (manager: EntityManager, player: PlayerRow) => Promise<Done<Answer>>,
): Promise<Answer | object> {
  return act(context, request, async (manager) => {
    const player = found((await lockPlayers(manager, [request.params.id]))[0]);
    return { playerId: player.id, ...(await job(manager, player)) };
  });
}
