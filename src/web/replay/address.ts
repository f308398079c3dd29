/** What follows `#/watch/`: a match, running or ended, and how to open it. */
export interface Address {
  matchId: string;
  /** The moment to start at. Without it a replay starts at its beginning, and a running match at its end. */
  seconds?: number;
  /** Whom to follow. */
  playerId?: string;
  /** The invite code of a private room. */
  code?: string;
  /** Reads through the console's routes, which give out private matches too. */
  isOperator?: boolean;
}

export function watchLink({ matchId, seconds, playerId, code, isOperator }: Address): string {
  const pairs = Object.entries({ t: seconds?.toString(), p: playerId, code, as: isOperator ? "operator" : undefined });
  const query = String(new URLSearchParams(pairs.filter((pair): pair is [string, string] => Boolean(pair[1]))));
  return `#/watch/${matchId}${query && `?${query}`}`;
}

export function addressIn(hash: string, matchId: string): Address {
  const query = new URLSearchParams(hash.split("?")[1]);
  const seconds = Number.parseFloat(query.get("t") ?? "");
  return {
    matchId,
    seconds: Number.isFinite(seconds) ? seconds : undefined,
    playerId: query.get("p") ?? undefined,
    code: query.get("code") ?? undefined,
    isOperator: query.get("as") === "operator",
  };
}
