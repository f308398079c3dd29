import type { ComponentChildren, JSX } from "preact";
import { buildRefusal, sendRefusal } from "../../../games/tower-defense/checks.ts";
import { RULES } from "../../../games/tower-defense/content/rules.ts";
import { TOWER_KINDS, TOWERS } from "../../../games/tower-defense/content/towers.ts";
import { SEND_KINDS, SENDS } from "../../../games/tower-defense/content/waves.ts";
import { useKey } from "../../kit/keys.ts";
import { useRoomState } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import type { Offer, Orders } from "../orders.ts";
import { MONSTER_WORDS, TOWER_WORDS, WORDS } from "../words.ts";
import { MonsterIcon, TowerIcon } from "./icon.tsx";

const SEND_KEYS = "QWERASDF";

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

export function TowerShop({ orders }: { orders: Orders }): JSX.Element {
  useRoomState(orders.room);
  return (
    <section class="td-shop td-towers">
      <h3>
        {t(WORDS.build)}
        <small>{`${orders.me.towers.size}/${RULES.maxTowers}`}</small>
      </h3>
      {TOWER_KINDS.map((kind, index) => (
        <Ware
          key={kind}
          orders={orders}
          offer={{ tower: kind }}
          name={t(TOWER_WORDS[kind].name)}
          code={`Digit${index + 1}`}
          isDim={buildRefusal(orders.me, kind) !== undefined}
          isPicked={orders.placing.value === kind}
          act={() => orders.pick(kind)}
        >
          <TowerIcon kind={kind} />
          <span class="td-name">{t(TOWER_WORDS[kind].name)}</span>
          <b class="td-price">{TOWERS[kind].tiers[0].cost}</b>
        </Ware>
      ))}
    </section>
  );
}

export function SendShop({ orders }: { orders: Orders }): JSX.Element {
  const { wave } = useRoomState(orders.room);
  return (
    <section class="td-shop td-sends">
      <h3>
        {t(WORDS.send)}
        <small>{t(WORDS.queued, { n: orders.me.queuedSends, max: RULES.maxQueuedSends })}</small>
      </h3>
      {SEND_KINDS.map((kind, index) => {
        const { cost, income, fromWave } = SENDS[kind];
        return (
          <Ware
            key={kind}
            orders={orders}
            offer={{ send: kind }}
            name={`${t(WORDS.send)}: ${t(MONSTER_WORDS[kind].name)}`}
            code={`Key${SEND_KEYS[index]}`}
            isDim={sendRefusal(orders.me, kind, wave) !== undefined}
            act={() => void orders.send(kind)}
          >
            <MonsterIcon kind={kind} />
            {wave < fromWave ? (
              <span class="td-lock">{t(WORDS.fromWave, { wave: fromWave })}</span>
            ) : (
              <>
                <b class="td-price">{cost}</b>
                <span class={income > 0 ? "td-gain" : "td-loss"}>{signed(income)}</span>
              </>
            )}
          </Ware>
        );
      })}
    </section>
  );
}

interface WareProps {
  orders: Orders;
  offer: Offer;
  name: string;
  /** Its hotkey, as an `event.code`. */
  code: string;
  /** It stays pressable, so that a press can say what is missing. */
  isDim: boolean;
  isPicked?: boolean;
  act(): void;
  children: ComponentChildren;
}

function Ware({ orders, offer, name, code, isDim, isPicked, act, children }: WareProps): JSX.Element {
  useKey(code, act);
  const browse = (shown?: Offer): void => {
    orders.browsing.value = shown;
  };
  return (
    <button
      type="button"
      class={isDim ? "td-ware td-dim" : "td-ware"}
      aria-label={name}
      aria-pressed={isPicked}
      onClick={act}
      onPointerEnter={() => browse(offer)}
      onPointerLeave={(event) => event.pointerType === "mouse" && browse()}
    >
      <kbd class="mouse-only">{code.at(-1)}</kbd>
      {children}
    </button>
  );
}
