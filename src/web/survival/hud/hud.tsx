import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ItemKind } from "../../../games/survival/content/items.ts";
import { slotAt } from "../../../games/survival/slots.ts";
import { useKey } from "../../kit/keys.ts";
import { useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { ITEM_ART } from "../art/items.ts";
import { BAG, FIST, HAMMER } from "../art/scenery.ts";
import { SPILLED_NOTE } from "../words.ts";
import { Bag } from "./bag.tsx";
import { GoalPanel } from "./goal.tsx";
import { Minimap } from "./minimap.tsx";
import { Art, type HudProps, Slot, useMe } from "./parts.tsx";
import { Crafting } from "./recipes.tsx";
import { Calendar, Vitals } from "./status.tsx";
import "./hud.css";
import "./sheet.css";

const HOTBAR_KEYS = ["Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6"];
const SHEETS = [
  { key: "B", title: { en: "Bag", ko: "가방" }, figure: BAG, Content: Bag },
  { key: "C", title: { en: "Crafting", ko: "제작" }, figure: HAMMER, Content: Crafting },
];
type Sheet = (typeof SHEETS)[number];

const WORDS = {
  attack: { en: "Attack", ko: "공격" },
  close: { en: "Close", ko: "닫기" },
  keys: {
    en: "WASD move · Shift run · click or Space attack and chop",
    ko: "WASD 이동 · Shift 달리기 · 클릭 또는 Space 공격·채집",
  },
  dead: { en: "You return at dawn", ko: "새벽에 다시 일어납니다" },
};

export function Hud({ actions }: HudProps): JSX.Element {
  const { room } = actions.source;
  // A bag is its owner's alone until the match is over.
  const hasBag = Boolean(useMe(actions).inventory?.size);
  const sheets = SHEETS.filter(({ Content }) => hasBag && (room || Content === Bag));
  const [sheet, setSheet] = useState<Sheet>();
  const toggle = (wanted?: Sheet): void => setSheet(wanted === sheet ? undefined : wanted);
  useKey(["KeyB", "KeyC", "Escape"], ({ code }) => toggle(sheets.find(({ key }) => code === `Key${key}`)));
  useKey(HOTBAR_KEYS, ({ code }) => actions.use(HOTBAR_KEYS.indexOf(code)));
  useKey("KeyE", () => actions.takeOffer());
  useKey("Space", () => actions.pressAttack(true));
  return (
    // A clicked button would keep the focus, and then take Space and Enter for itself.
    <div class="hud sv-hud" onMouseDownCapture={(event) => event.preventDefault()}>
      <Danger actions={actions} />
      <div class="sv-corner">
        <div class="panel sv-status">
          <Vitals actions={actions} />
          <Calendar actions={actions} />
        </div>
        {room && <GoalPanel actions={actions} />}
        <div class="chat-spot" />
      </div>
      <Minimap actions={actions} />
      {room && <Reach actions={actions} />}
      {room && <small class="sv-keys mouse-only">{t(WORDS.keys)}</small>}
      {hasBag && (
        <div class="panel sv-hotbar">
          <Hotbar actions={actions} />
          {sheets.map((each) => (
            <button
              key={each.key}
              type="button"
              class="sv-slot sv-opener"
              aria-label={t(each.title)}
              aria-pressed={each === sheet}
              onClick={() => toggle(each)}
            >
              <Art figure={each.figure} />
              <small class="mouse-only">{each.key}</small>
            </button>
          ))}
        </div>
      )}
      {sheet && (
        <div class="panel sv-sheet" key={sheet.key}>
          <header class="row spread">
            <h2>{t(sheet.title)}</h2>
            <button type="button" class="small" onClick={() => toggle()}>
              {t(WORDS.close)}
            </button>
          </header>
          <div class="stack">
            <sheet.Content actions={actions} />
          </div>
        </div>
      )}
    </div>
  );
}

function Hotbar({ actions }: HudProps): JSX.Element {
  const { inventory } = useMe(actions);
  return (
    <>
      {HOTBAR_KEYS.map((code, slot) => {
        const { kind, count } = slotAt(inventory, slot);
        return <Slot key={code} kind={kind} count={count} hotkey={slot + 1} onClick={() => actions.use(slot)} />;
      })}
    </>
  );
}

/** The buttons for what is at arm's length. */
function Reach({ actions }: HudProps): JSX.Element | null {
  const { weapon, alive } = useMe(actions);
  const offer = actions.offer.value;
  const hold = (isHeld: boolean) => (): void => {
    actions.isAttackButtonHeld = isHeld;
    if (isHeld) actions.pressAttack(true);
  };
  if (!alive) return null;
  return (
    <>
      {offer && (
        <button type="button" class="sv-offer" onClick={() => actions.takeOffer()}>
          <kbd class="mouse-only">E</kbd>
          {t(offer.label)}
        </button>
      )}
      <button
        type="button"
        class="sv-attack touch-only"
        aria-label={t(WORDS.attack)}
        onPointerDown={hold(true)}
        onPointerLeave={hold(false)}
      >
        <Art figure={ITEM_ART[weapon as ItemKind] ?? FIST} />
      </button>
    </>
  );
}

function Danger({ actions }: HudProps): JSX.Element | null {
  const { phase } = useSource(actions.source);
  const { alive, hp, maxHp } = actions.me;
  if (phase === "over" || hp > maxHp / 3) return null;
  return (
    <div class="sv-danger">
      {!alive && actions.source.room && (
        <div class="panel stack">
          <h2>{t(WORDS.dead)}</h2>
          <p>{t(SPILLED_NOTE)}</p>
        </div>
      )}
    </div>
  );
}
