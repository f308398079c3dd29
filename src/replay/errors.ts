const WORDS = {
  "not-a-replay": "This is not a Duskhold replay.",
  "newer-format": "This replay is from a newer release of Duskhold.",
  "cut-short": "This replay is cut short.",
  damaged: "This replay is damaged.",
  "too-large": "This replay inflates past the limit of 8 MB a part, or 1 GB in all.",
  "not-found": "There is no such replay, or it is not open to you.",
  gone: "This replay is no longer kept.",
  unreachable: "The server did not give the replay. Try again.",
} as const;

export class ReplayError extends Error {
  constructor(
    readonly code: keyof typeof WORDS,
    cause?: unknown,
  ) {
    super(WORDS[code], { cause });
  }
}

export function check(isSound: unknown): asserts isSound {
  if (!isSound) throw new ReplayError("damaged");
}

/** Whatever goes wrong with what a file holds is the file's fault. */
export function refusingDamage<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof ReplayError ? error : new ReplayError("damaged", error);
  }
}
