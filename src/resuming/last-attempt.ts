/** A match that was running when this many of its resumes died is taken to be the cause. */
export const MAX_ATTEMPTS = 2;

let holder: object | undefined;

/**
 * Matches on their last attempt take turns, whether they are being replayed or played, so that a harmless one is not
 * blamed for its neighbour twice. Tells whether a match with this many attempts behind it may begin the next.
 */
export function beginAttempt(owner: object, attempts: number): boolean {
  if (attempts + 1 < MAX_ATTEMPTS) return true;
  holder ??= owner;
  return holder === owner;
}

export function endAttempt(owner: object): void {
  if (holder === owner) holder = undefined;
}
