import type { JSX } from "preact";
import { BAG_SLOTS, LOOT, type LootKind } from "../../games/horror/content.ts";
import { Bar } from "../kit/bar.tsx";
import { useKey } from "../kit/keys.ts";
import { nameText } from "../kit/names.ts";
import { request, useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { viewerOf } from "./bearings.ts";
import { LOOT_FIGURES } from "./figures.ts";
import type { PanelProps } from "./panel.ts";
import { Picture } from "./picture.tsx";
import { Hearts } from "./status.tsx";
import { LOOT_NAMES, WORDS } from "./words.ts";

/** A living player's hearts, gauges, bag and hands. */
export function Belt(props: PanelProps): JSX.Element {
  const { room, me, bearings } = props;
  const { players } = useRoomState(room);
  const prospect = bearings.prospect.value;
  const revival = players.get(prospect?.id ?? "")?.revival ?? 0;
  const use = (): void => void (prospect && request(room, "interact", { id: prospect.id }));
  const toggleLantern = (): void => void request(room, "lantern", { on: !me.lit });
  useKey(["KeyE", "Space"], use);
  useKey("KeyF", toggleLantern);
  // A second finger makes no click while the first is on the stick.
  return (
    <div class="haunt-belt">
      <div class="row haunt-hands">
        {prospect && (
          <button type="button" class="primary haunt-use" onPointerDown={use}>
            <kbd class="mouse-only">E</kbd>
            {prospect.words}
            {revival > 0 && ` ${revival}%`}
          </button>
        )}
      </div>
      <div class="panel haunt-kit">
        <div class="stack haunt-gauges">
          <Hearts count={me.hearts} />
          <Bar value={me.stamina} max={100} color={me.winded ? "#a8433c" : "#3f86b8"} label={t(WORDS.stamina)} />
        </div>
        <div class="row haunt-bag">
          {BAG_SLOTS.map((slot) => (
            <Slot key={slot} {...props} slot={Number(slot)} />
          ))}
        </div>
        <button type="button" class="haunt-lantern" aria-pressed={me.lit} onPointerDown={toggleLantern}>
          <span>
            <kbd class="mouse-only">F</kbd> {t(WORDS.battery)}
          </span>
          <Bar value={me.battery} max={100} color={me.battery > 20 ? "#e5b650" : "#d9534a"} />
        </button>
      </div>
    </div>
  );
}

function Slot({ room, me, slot }: PanelProps & { slot: number }): JSX.Element {
  useRoomState(room);
  const kind = me.bag.get(String(slot)) as LootKind | "" | undefined;
  const drop = (): void => void (kind && request(room, "drop", { slot }));
  useKey(`Digit${slot + 1}`, drop);
  const name = kind ? t(WORDS.drop, { name: t(LOOT_NAMES[kind]) }) : t(WORDS.emptySlot);
  return (
    <button type="button" class="haunt-slot" disabled={!kind} title={name} aria-label={name} onClick={drop}>
      {kind && <Picture figure={LOOT_FIGURES[kind]} />}
      {kind && <b>{LOOT[kind].value}</b>}
    </button>
  );
}

/** In place of the belt, for the fallen. */
export function Vigil({ room, me }: PanelProps): JSX.Element {
  const state = useRoomState(room);
  const watched = viewerOf(state, me);
  const living = [...state.players.values()].filter((player) => player.hearts > 0);
  const next = living[(living.indexOf(watched) + 1) % living.length];
  const watchNext = (): void => void (next && request(room, "watch", { playerId: next.id }));
  useKey(["KeyE", "Space"], watchNext);
  return (
    <div class="panel stack haunt-vigil">
      <b class="bad">{t(WORDS.fallen)}</b>
      {me.revival > 0 && <Bar value={me.revival} max={100} color="#2f9e68" />}
      <button type="button" disabled={living.length < 2} onClick={watchNext}>
        <kbd class="mouse-only">E</kbd>
        {t(WORDS.watching, { name: nameText(watched) })}
      </button>
    </div>
  );
}
