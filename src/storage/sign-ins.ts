import { LessThan } from "typeorm";
import { type Database, forUpdate } from "./database.ts";
import { type PlayerRow, Players, SignOuts } from "./entities.ts";

/** One sign-in on one device. Its first token and all that are refreshed from it carry the same values. */
export interface SignIn {
  playerId: string;
  signInId: string;
  tokenVersion: number;
}

export const MAX_SIGN_OUTS_PER_PLAYER = 1000;

/** Nothing once the sign-in has been ended, in any way. */
export function findSignedIn(database: Database, signIn: SignIn): Promise<PlayerRow | null> {
  return database.run((manager) =>
    manager
      .createQueryBuilder(Players, "player")
      .where("player.id = :playerId AND player.tokenVersion = :tokenVersion", signIn)
      .andWhere('NOT EXISTS (SELECT 1 FROM sign_outs WHERE "playerId" = :playerId AND "signInId" = :signInId)')
      .getOne(),
  );
}

/** Ends a sign-in. It is remembered until `expiresAt`, by when its tokens must be of no use anyway. */
export function signOut(database: Database, signIn: SignIn, expiresAt: number): Promise<void> {
  const { playerId, signInId, tokenVersion } = signIn;
  return database.transaction(async (manager) => {
    if (!(await manager.findOne(Players, { where: { id: playerId, tokenVersion }, ...forUpdate(manager) }))) return;
    await manager.delete(SignOuts, { expiresAt: LessThan(Date.now()) });
    if (await manager.existsBy(SignOuts, { playerId, signInId })) return;
    if ((await manager.countBy(SignOuts, { playerId })) < MAX_SIGN_OUTS_PER_PLAYER) {
      await manager.insert(SignOuts, { playerId, signInId, expiresAt });
    } else {
      // Forgetting one would bring its tokens back, so every sign-in of this player ends instead.
      await manager.update(Players, { id: playerId }, { tokenVersion: tokenVersion + 1 });
      await manager.delete(SignOuts, { playerId });
    }
  });
}
