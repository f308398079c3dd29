import type { Ghost } from "../../games/horror/state.ts";
import { stored } from "../kit/stored.ts";
import { t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { entryOf } from "./kinds.ts";
import { ghostWords, WORDS } from "./words.ts";

/** A ghost that has been `seen` shows its tell, and one that has been `met` its rule. */
export type Acquaintance = "seen" | "met";

const STUDY_MS = 12_000;

const journal = stored<Record<string, Acquaintance>>("horror.journal", {});

export function acquaintanceWith(kind: string): Acquaintance | undefined {
  return entryOf(journal.value, kind);
}

/** Fills in the journal. A ghost has been met once a hunt of its is over, or once it has been watched for a while. */
export class Study {
  readonly #watchedMs = new Map<string, number>();
  #hunters = new Set<string>();

  update(inSight: Ghost[], hunters: Ghost[], deltaMs: number): void {
    for (const kind of new Set(inSight.map((ghost) => ghost.kind))) {
      if (!acquaintanceWith(kind)) journal.value = { ...journal.value, [kind]: "seen" };
      const watchedMs = (this.#watchedMs.get(kind) ?? 0) + deltaMs;
      this.#watchedMs.set(kind, watchedMs);
      if (watchedMs >= STUDY_MS) meet(kind);
    }
    const before = this.#hunters;
    this.#hunters = new Set(hunters.map((ghost) => ghost.kind));
    for (const kind of before) if (!this.#hunters.has(kind)) meet(kind);
  }
}

function meet(kind: string): void {
  if (acquaintanceWith(kind) === "met") return;
  journal.value = { ...journal.value, [kind]: "met" };
  toast(t(WORDS.noted, { name: ghostWords(kind).name }));
}
