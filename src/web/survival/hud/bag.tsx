import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isWithin } from "../../../engine/space/geometry.ts";
import type { ItemKind } from "../../../games/survival/content/items.ts";
import { GEAR } from "../../../games/survival/content/items.ts";
import { attackOf } from "../../../games/survival/players/combat.ts";
import { defenceOf } from "../../../games/survival/players/survivors.ts";
import { slotAt, stackIn } from "../../../games/survival/slots.ts";
import { requestOnce, useSource } from "../../kit/room.ts";
import { type Text, t } from "../../kit/text.ts";
import { ITEM_NAMES, KEPT_NOTE } from "../words.ts";
import { describe, type HudProps, Slot } from "./parts.tsx";

const WORDS = {
  stats: { en: "Attack {attack} · Defence {defence}", ko: "공격 {attack} · 방어 {defence}" },
  pick: { en: "Pick an item. The top row is your hotbar.", ko: "아이템을 고르세요. 맨 윗줄이 단축 칸입니다." },
  place: { en: "Pick the slot to move it to.", ko: "옮길 칸을 고르세요." },
  food: { en: "Eat", ko: "먹기" },
  weapon: { en: "Equip", ko: "장착" },
  armour: { en: "Wear", ko: "착용" },
  wall: { en: "Build", ko: "짓기" },
  campfire: { en: "Light", ko: "피우기" },
  move: { en: "Move", ko: "옮기기" },
  drop: { en: "Drop", ko: "버리기" },
  store: { en: "Store", ko: "보관" },
  chest: { en: "Your chest", ko: "내 보관함" },
  chestIsFar: {
    en: "It opens at the core, and is safe if you die.",
    ko: "코어 옆에서 열 수 있고, 죽어도 잃지 않습니다.",
  },
};

export function Bag({ actions }: HudProps): JSX.Element {
  const { source, me } = actions;
  const { coreX, coreY } = useSource(source);
  const [picked, setPicked] = useState({ slot: -1, isMoving: false });
  const isAtChest = isWithin(me, { x: coreX, y: coreY }, actions.content.rules.chestReachCm);
  const { slot, isMoving } = picked;
  const kind = slot < 0 ? undefined : stackIn(slotAt(me.inventory, slot))?.kind;
  const pick = (to: number): void => {
    if (isMoving && kind) void requestOnce(source.room, "arrange", { from: slot, to });
    setPicked({ slot: to, isMoving: false });
  };
  const choices = (kind: ItemKind): ([Text, () => unknown] | false)[] => {
    const { type } = actions.content.items[kind];
    return [
      type !== "material" && [WORDS[type], () => actions.use(slot)],
      [WORDS.move, () => setPicked({ slot, isMoving: true })],
      isAtChest && [WORDS.store, () => requestOnce(source.room, "store", { slot })],
      [WORDS.drop, () => actions.drop(slot)],
    ];
  };

  return (
    <>
      <div class="row sv-gear">
        {GEAR.map((gear) => (
          <Slot key={gear} kind={me[gear]} count={1} onClick={() => requestOnce(source.room, "unequip", { gear })} />
        ))}
        <b>{t(WORDS.stats, { attack: attackOf(actions.content, me), defence: defenceOf(actions.content, me) })}</b>
      </div>
      <div class="sv-slots">
        {Array.from(me.inventory.values(), ({ slot: index, kind, count }) => (
          <Slot key={index} kind={kind} count={count} isPicked={index === slot} onClick={() => pick(index)} />
        ))}
      </div>
      <div class="sv-picked">
        {kind && !isMoving ? (
          <>
            <p>
              <b>{t(ITEM_NAMES[kind])}</b> <small class="muted">{describe(actions.content, kind, me)}</small>
            </p>
            <div class="row even">
              {(source.room ? choices(kind) : [])
                .filter((choice) => choice !== false)
                .map(([text, act]) => (
                  <button key={text.en} type="button" class="small" onClick={act}>
                    {t(text)}
                  </button>
                ))}
            </div>
          </>
        ) : (
          <p class="muted">{t(kind ? WORDS.place : WORDS.pick)}</p>
        )}
      </div>
      <h3>{t(WORDS.chest)}</h3>
      {isAtChest ? (
        <div class="sv-slots sv-chest">
          {Array.from(me.chest.values(), ({ slot, kind, count }) => (
            <Slot key={slot} kind={kind} count={count} onClick={() => requestOnce(source.room, "take", { slot })} />
          ))}
        </div>
      ) : (
        <p class="muted">{t(WORDS.chestIsFar)}</p>
      )}
      <small class="muted">{t(KEPT_NOTE)}</small>
    </>
  );
}
