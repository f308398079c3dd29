import type { JSX, RefObject, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { buildRefusal, sendRefusal } from "../../../games/tower-defense/checks.ts";
import { sendOf, tierOf } from "../../../games/tower-defense/content/lookup.ts";
import { useKey } from "../../kit/keys.ts";
import { useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { monsterName, towerName } from "../facts.ts";
import { pointerOn } from "../field/pointer.ts";
import type { Orders, Topic } from "../orders.ts";
import { signed, WORDS } from "../words.ts";
import { Glyph, MonsterIcon, TowerIcon } from "./icon.tsx";
import { isBeingRead, readOnHover } from "./reading.ts";

const TOWER_KEYS = [..."1234567890"].map((digit) => `Digit${digit}`);
const SEND_KEYS = [..."QWERASDF"].map((letter) => `Key${letter}`);

interface TowerShopProps {
  orders: Orders;
  /** Where a dragged tower is dropped. */
  ownLane: RefObject<HTMLElement | null>;
}

interface WareProps {
  orders: Orders;
  kind: string;
  /** Its hotkey, as an `event.code`. */
  code?: string;
}

export function TowerShop({ orders, ownLane }: TowerShopProps): JSX.Element {
  const { source, tables, me } = orders;
  useSource(source);
  return (
    <section class="td-shop td-towers">
      <h3>
        {t(WORDS.build)}
        <small>{`${me.towers.size}/${tables.rules.maxTowers}`}</small>
      </h3>
      {Object.keys(tables.towers).map((kind, index) => (
        <TowerWare key={kind} orders={orders} ownLane={ownLane} kind={kind} code={TOWER_KEYS[index]} />
      ))}
    </section>
  );
}

export function SendShop({ orders }: { orders: Orders }): JSX.Element {
  const { source, tables, me } = orders;
  useSource(source);
  return (
    <section class="td-shop td-sends">
      <h3>
        {t(WORDS.send)}
        <small>{t(WORDS.queued, { n: me.queuedSends, max: tables.rules.maxQueuedSends })}</small>
      </h3>
      {Object.keys(tables.sends).map((kind, index) => (
        <SendWare key={kind} orders={orders} kind={kind} code={SEND_KEYS[index]} />
      ))}
    </section>
  );
}

/** A ware that cannot be had stays pressable, so that a press can say what is missing. */
function wareClass(refusal: string | undefined): string {
  return refusal ? "td-ware td-dim" : "td-ware";
}

function hotkey(code?: string): JSX.Element | undefined {
  return code ? <kbd class="mouse-only">{code.at(-1)}</kbd> : undefined;
}

/** A press picks the tower. A press that leaves the button drags it, and builds it where it is let go. */
function TowerWare({ orders, ownLane, kind, code }: TowerShopProps & WareProps): JSX.Element {
  const { source, tables, me } = orders;
  useSource(source);
  useKey(code ?? [], () => orders.pickOrPutBack(kind));
  const isDragged = useRef(false);
  const overLane = (event: PointerEvent) =>
    ownLane.current ? pointerOn(ownLane.current, tables.rules, event) : undefined;

  const grab = ({ currentTarget, pointerId, button }: TargetedPointerEvent<HTMLElement>): void => {
    isDragged.current = false;
    if (button === 0) currentTarget.setPointerCapture(pointerId);
  };
  const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
    const { currentTarget: ware, pointerId, clientX, clientY } = event;
    if (!ware.hasPointerCapture(pointerId)) return;
    if (!isDragged.current && !ware.contains(document.elementFromPoint(clientX, clientY))) {
      isDragged.current = true;
      orders.pick(kind);
    }
    orders.pointer.value = overLane(event);
  };
  const drop = (event: PointerEvent): void => {
    const pointer = event.type === "pointerup" ? overLane(event) : undefined;
    orders.pointer.value = undefined;
    // Escape may have put it back on the way.
    if (!isDragged.current || !orders.placing.value) return;
    if (pointer) orders.pointAt(pointer, false);
    else orders.cancel();
  };
  // The mouse's drag ends in a click too, and a double click must not put the tower back.
  const click = ({ detail: clicks }: MouseEvent): void => {
    if (clicks === 0 || (clicks === 1 && !isDragged.current)) orders.pickOrPutBack(kind);
    else if (!isDragged.current) orders.pick(kind);
  };
  return (
    <button
      type="button"
      class={wareClass(buildRefusal(tables, me, kind))}
      aria-label={towerName(tables, kind)}
      aria-pressed={orders.placing.value === kind}
      onClick={click}
      onPointerDown={grab}
      onPointerMove={drag}
      onPointerUp={drop}
      onPointerCancel={drop}
      {...readOnHover(orders, { shelf: "tower", kind })}
    >
      <TowerIcon kind={kind} />
      {hotkey(code)}
      <span class="td-tag">
        <span class="td-name">{towerName(tables, kind)}</span>
        <b class="td-price">{tierOf(tables, { kind, tier: 1 }).cost}</b>
      </span>
    </button>
  );
}

/** A finger cannot hover, so its tap only shows the pack, with a button that sends it. */
function SendWare({ orders, kind, code }: WareProps): JSX.Element {
  const { source, tables, me } = orders;
  const { wave } = useSource(source);
  const { cost, income, fromWave } = sendOf(tables, kind);
  const topic: Topic = { shelf: "send", kind };
  const pointerType = useRef("mouse");
  useKey(code ?? [], () => void orders.send(kind));
  return (
    <button
      type="button"
      class={wareClass(sendRefusal(tables, me, kind, wave))}
      aria-label={`${t(WORDS.send)}: ${monsterName(tables, kind)}`}
      aria-pressed={isBeingRead(orders, topic)}
      onPointerDown={(event) => {
        pointerType.current = event.pointerType;
      }}
      onClick={() => (pointerType.current === "mouse" ? void orders.send(kind) : orders.read(topic))}
      {...readOnHover(orders, topic)}
    >
      <MonsterIcon kind={kind} />
      {hotkey(code)}
      {wave < fromWave ? (
        <small class="td-badge" title={t(WORDS.fromWave, { wave: fromWave })}>
          <Glyph name="lock" />
          {fromWave}
        </small>
      ) : (
        <small class={`td-badge ${income > 0 ? "td-gain" : "td-loss"}`}>{signed(income)}</small>
      )}
      <span class="td-tag">
        <b class="td-price">{cost}</b>
      </span>
    </button>
  );
}
