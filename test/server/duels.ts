import { call, entered, signIn, until } from "../support/players.ts";

/** Two new players in a running tower defense match of their own. The second may come in by another address. */
export async function runningDuel(url: string, secondUrl = url) {
  const [ann, bob] = await Promise.all([signIn(url), signIn(secondUrl)]);
  const annRoom = await entered(ann.client.create("tower_defense", { private: true }));
  const bobRoom = await entered(bob.client.joinById(annRoom.roomId));
  await until(() => annRoom.state.phase === "playing" && bobRoom.state.phase === "playing");
  return { ann, bob, annRoom, bobRoom, matchId: annRoom.state.matchId as string };
}

/** A match's reason and its players' results, as in "surrender: loss win"; nothing until it has ended. */
export async function outcomeOf(url: string, matchId: string): Promise<string | undefined> {
  const { status, body } = await call(url, `/api/matches/${matchId}`);
  if (status !== 200) return undefined;
  return `${body.reason}: ${body.players.map(({ result }: { result: string }) => result).join(" ")}`;
}
