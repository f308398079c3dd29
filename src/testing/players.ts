import { defaultName } from "../http/sign-in.ts";
import { type Session, Tokens } from "../http/tokens.ts";
import { storedSecret } from "../server/secrets.ts";
import type { RunningServer } from "../server/server.ts";
import type { Settings } from "../server/settings.ts";
import { findOrCreateGuest } from "../storage/players.ts";

/** Signs in a new player from inside the process, so it also works on a server that takes no guests. */
export async function newPlayer(
  { services: { database, board } }: RunningServer,
  { jwtSecret, dataDir }: Settings,
  name: string = defaultName(),
): Promise<Session> {
  const tokens = new Tokens(jwtSecret ?? storedSecret(dataDir, "jwt-secret", 32), database, board);
  return tokens.signIn(await findOrCreateGuest(database, name));
}
