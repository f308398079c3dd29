import type { Choice } from "../kit/client.ts";
import { BOT_CHOICE } from "../kit/names.ts";
import { stored, storedInTab } from "../kit/stored.ts";
import { games } from "./catalogue.ts";
import { me } from "./identity.ts";

const lasting = stored<{ bot?: string }>("picks", {});
/** A game's choice can change a saved character, so it holds only for the player and the tab that made it. */
const ofTab = storedInTab<Record<string, Record<string, string>>>("picks", {});

export function botLevel(): string {
  return offered(BOT_CHOICE, lasting.value.bot) ?? "easy";
}

export function pickBotLevel(bot: string): void {
  lasting.value = { bot };
}

/** Nothing until the player has touched the picker. */
export function picked(choice: Choice): string | undefined {
  return offered(choice, ofTab.value[me.value.id]?.[choice.option]);
}

export function pick({ option }: Choice, value: string): void {
  ofTab.value = { [me.value.id]: { ...ofTab.value[me.value.id], [option]: value } };
}

/** Every game's choice is sent, since a code does not say which game it is for. A room ignores the others. */
export function joinOptions(): Record<string, string | undefined> {
  return Object.fromEntries(games.value.flatMap(({ choice }) => (choice ? [[choice.option, picked(choice)]] : [])));
}

function offered({ values }: Choice, wanted: string | undefined): string | undefined {
  return values.find(({ value }) => value === wanted)?.value;
}
