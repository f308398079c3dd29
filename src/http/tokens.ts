import { randomBytes } from "node:crypto";
import { JWT } from "@colyseus/auth";
import type { Request } from "express";
import { z } from "zod";
import type { Board } from "../moderation/board.ts";
import { Refused } from "../protocol/refusals.ts";
import { isGuest } from "../storage/auth/identities.ts";
import type { Database } from "../storage/database.ts";
import type { PlayerRow } from "../storage/entities.ts";
import { findSignedIn, type SignIn, signOut } from "../storage/sign-ins.ts";

const DAY_MS = 86_400_000;
/** The SDKs put the token in the WebSocket's address, where proxies log it, so it must not last for ever. */
const LIFETIME_MS = 7 * DAY_MS;
/** How long after it has expired a token can still sign out, or register a guest who has no other key. */
const GRACE_MS = 30 * DAY_MS;

const CLAIMS = z.object({
  id: z.string(),
  version: z.int32(),
  sid: z.string().optional(),
  iat: z.number(),
  exp: z.number(),
});

interface Token extends SignIn {
  isExpired: boolean;
}

/** What the SDKs expect from every way of signing in. */
export interface Session {
  user: { id: string; name: string };
  token: string;
}

/** A token names a player and a sign-in, and nothing more; all else is read from the database. */
export class Tokens {
  constructor(
    secret: string,
    private readonly database: Database,
    private readonly board: Board,
    readonly allowsGuests = true,
  ) {
    JWT.settings.secret = secret;
  }

  async signIn(player: PlayerRow): Promise<Session> {
    this.board.requireNotBanned(player.id);
    return sessionOf(player, randomId());
  }

  async playerOf(request: Request): Promise<PlayerRow> {
    return this.#holderOf(await tokenOf(request));
  }

  async refresh(request: Request): Promise<Session> {
    const token = await tokenOf(request);
    return sessionOf(await this.#holderOf(token), token?.signInId ?? randomId());
  }

  /** An expired token will do, since another tab may hold a fresher one of the same sign-in. */
  async signOut(request: Request): Promise<void> {
    const token = await tokenOf(request);
    if (!token) throw new Refused("not-signed-in");
    // The extra day is for a refresh that is under way, and for a process whose clock is ahead.
    await signOut(this.database, token, Date.now() + LIFETIME_MS + GRACE_MS + DAY_MS);
  }

  /**
   * The guest whose record a registration keeps, if any. The SDKs resend whatever token they last had, so a dead one
   * is no error. An expired one counts only for a guest without a device id, whose record would otherwise be lost.
   */
  async guestOf(request: Request): Promise<PlayerRow | undefined> {
    const token = await tokenOf(request);
    const player = token && (await findSignedIn(this.database, token));
    if (player) this.board.requireNotBanned(player.id);
    if (!player || (token.isExpired && player.deviceHash !== null)) return undefined;
    return (await isGuest(this.database, player)) ? player : undefined;
  }

  async #holderOf(token: Token | undefined): Promise<PlayerRow> {
    const player = token && !token.isExpired && (await findSignedIn(this.database, token));
    if (!player || (!this.allowsGuests && (await isGuest(this.database, player)))) throw new Refused("not-signed-in");
    this.board.requireNotBanned(player.id);
    return player;
  }
}

async function sessionOf({ id, name, tokenVersion }: PlayerRow, signInId: string): Promise<Session> {
  const claims = { id, version: tokenVersion, sid: signInId };
  const token = await JWT.sign(claims, { expiresIn: LIFETIME_MS / 1000, jwtid: randomId() });
  return { user: { id, name }, token };
}

/** Nothing unless this server signed it, and its grace has not run out. */
async function tokenOf(request: Request): Promise<Token | undefined> {
  const text = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  const options = { ...JWT.settings.verify, clockTolerance: GRACE_MS / 1000 };
  const claims = CLAIMS.safeParse(text && (await JWT.verify(text, options).catch(() => undefined)));
  if (!claims.success) return undefined;
  // A token without `sid` is the first of its sign-in, so the time of signing names that.
  const { id, version, iat, exp, sid = String(iat) } = claims.data;
  return { playerId: id, tokenVersion: version, signInId: sid, isExpired: exp * 1000 <= Date.now() };
}

function randomId(): string {
  return randomBytes(9).toString("base64url");
}
