import { randomUUID } from "node:crypto";
import { defaultName } from "../http/sign-in.ts";
import type { Session } from "../http/tokens.ts";
import type { RunningServer } from "../server/server.ts";
import { addIdentity } from "../storage/auth/identities.ts";
import { findOrCreateGuest } from "../storage/players.ts";

/** Signs in a new player from inside the process: a guest, or where guests are off, one with an identity that nobody can present. */
export async function newPlayer({ tokens, services }: RunningServer, name: string = defaultName()): Promise<Session> {
  const player = tokens.allowsGuests
    ? findOrCreateGuest(services.database, name)
    : addIdentity(services.database, { provider: "(testing)", subject: randomUUID() }, name, null);
  return tokens.signIn(await player);
}
