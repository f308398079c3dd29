import { z } from "zod";
import { clamp } from "../../../engine/space/geometry.ts";
import type { Content } from "../content/content.ts";
import { experienceToPass, itemOf } from "../content/content.ts";
import { GEAR, isItemKind, STARTER_ITEMS } from "../content/items.ts";
import { CHARACTER_TYPE_NAMES, DEFAULT_CHARACTER_TYPE } from "../content/rules.ts";
import { addTo, createSlots, fill, type Slots } from "../slots.ts";
import type { SurvivalPlayer } from "../state.ts";

/** Raise it when a field changes its meaning, and convert the older ones in `readCharacter`. */
const FORMAT = 1;
const MOST_PLACES = 32;

const WHOLE = z.number().transform(Math.round);
const FULL = Number.MAX_SAFE_INTEGER;
const atLeast = (min: number, usual: number) => WHOLE.catch(usual).transform((value) => clamp(value, min, FULL));

/** A list that loses only its unreadable entries. */
const listOf = <T>(entry: z.ZodType<T>) =>
  z
    .array(z.unknown())
    .catch([])
    .transform((entries) => entries.flatMap((each) => entry.safeParse(each).data ?? []));

const STACK = z.object({ kind: z.string(), count: z.int().positive() });
const SLOTS = listOf(STACK.extend({ slot: z.int() }));

/** Each field falls back by itself and unknown ones are kept, so no save is lost to an older or newer release. */
const SAVED_CHARACTER = z.looseObject({
  format: z.int().catch(FORMAT),
  characterType: z.string().catch(DEFAULT_CHARACTER_TYPE),
  hp: atLeast(0, FULL),
  hunger: atLeast(0, FULL),
  level: atLeast(1, 1),
  experience: atLeast(0, 0),
  weapon: z.string().catch(""),
  armour: z.string().catch(""),
  inventory: SLOTS,
  chest: SLOTS,
  /** What this release does not know or has no room for. It is offered to the chest again on every arrival. */
  setAside: listOf(STACK),
  places: listOf(z.object({ mapId: z.string(), x: WHOLE, y: WHOLE })),
});
export type SavedCharacter = z.output<typeof SAVED_CHARACTER>;
type SavedStack = z.output<typeof STACK>;

const LATER_FORMAT = z.object({ format: z.int().gt(FORMAT) });

/** This release would misread such a save, so it must neither play it nor write over it. */
export function isOfLaterFormat(saved: unknown): saved is object {
  return LATER_FORMAT.safeParse(saved).success;
}

/** Only someone who has never been saved gets the starter items. */
export function readCharacter(saved: unknown): SavedCharacter {
  const newcomer = { inventory: STARTER_ITEMS.map((stack, slot) => ({ ...stack, slot })) };
  return SAVED_CHARACTER.safeParse(saved ?? newcomer).data ?? SAVED_CHARACTER.parse({ unreadable: saved });
}

/** Gives the player the character, all but its place, and returns it with what had to be set aside. */
export function unpack(content: Content, player: SurvivalPlayer, saved: SavedCharacter): SavedCharacter {
  const { maxHp, maxHunger } = content.rules;
  const [hp, hunger] = [Math.min(saved.hp, maxHp), Math.min(saved.hunger, maxHunger)];
  const characterType = CHARACTER_TYPE_NAMES.find((name) => name === saved.characterType) ?? DEFAULT_CHARACTER_TYPE;
  const level = Math.min(saved.level, content.rules.maxLevel);
  const experience = Math.min(saved.experience, experienceToPass(content, level) - 1);
  Object.assign(player, { characterType, hp, maxHp, hunger, level, experience, alive: hp > 0 });
  const unplaced = [
    ...unpackSlots(content, player.inventory, saved.inventory),
    ...unpackSlots(content, player.chest, saved.chest),
  ];
  for (const gear of GEAR) {
    if (itemOf(content, saved[gear])?.type === gear) player[gear] = saved[gear];
    else if (saved[gear] !== "") unplaced.push({ kind: saved[gear], count: 1 });
  }
  const setAside = [...saved.setAside, ...unplaced]
    .map(({ kind, count }) => ({
      kind,
      count: count - (isItemKind(kind) ? addTo(content, player.chest, { kind, count }) : 0),
    }))
    .filter(({ count }) => count > 0);
  return { ...saved, setAside };
}

/** The type, and a level beyond this release's highest, stay as they came. */
export function pack(content: Content, player: SurvivalPlayer, saved: SavedCharacter, mapId: string): SavedCharacter {
  const { hp, hunger, weapon, armour, x, y } = player;
  const { level, experience } = saved.level > content.rules.maxLevel ? saved : player;
  const elsewhere = saved.places.filter((place) => place.mapId !== mapId);
  return {
    ...saved,
    format: FORMAT,
    ...{ hp, hunger, level, experience, weapon, armour },
    inventory: packSlots(player.inventory),
    chest: packSlots(player.chest),
    places: [...elsewhere, { mapId, x, y }].slice(-MOST_PLACES),
  };
}

/** Returns what did not go into its slot. */
function unpackSlots(content: Content, slots: Slots, saved: SavedCharacter["inventory"]): SavedStack[] {
  createSlots(content, slots);
  return saved.map(({ slot: index, kind, count }) => {
    const slot = slots.get(String(index));
    if (!slot || slot.count > 0 || !isItemKind(kind)) return { kind, count };
    fill(slot, kind, Math.min(count, content.items[kind].stack));
    return { kind, count: count - slot.count };
  });
}

function packSlots(slots: Slots): SavedCharacter["inventory"] {
  return [...slots.values()].filter(({ count }) => count > 0).map(({ slot, kind, count }) => ({ slot, kind, count }));
}
