import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DuelTables } from "../../games/tower-defense/content/tables.ts";
import type { DuelPlayer, TowerDefenseState } from "../../games/tower-defense/state.ts";
import { useFetched } from "../kit/api.ts";
import type { ScreenProps } from "../kit/client.ts";
import { refusalText } from "../kit/refusals.ts";
import { MatchClock } from "./match-clock.ts";
import { Orders } from "./orders.ts";
import { Inspector } from "./panels/inspector.tsx";
import { Lane, LaneOverlay } from "./panels/lanes.tsx";
import { SendShop, TowerShop } from "./panels/shop.tsx";
import { NextWave, OwnStatus, RivalStatus, Surrender } from "./panels/status.tsx";
import "./styles/panels.css";
import "./styles/overlay.css";
import "./styles/summary.css";
import "./styles/layout.css";

export { Summary } from "./panels/summary.tsx";

const RETRY_MS = 2000;

export function Screen(props: ScreenProps<TowerDefenseState>): JSX.Element {
  const [tables, setTables] = useState<DuelTables>();
  return tables ? <Duel {...props} tables={tables} /> : <TablesLoader game={props.room.name} onLoad={setTables} />;
}

/** The match is running meanwhile, so it asks again after any refusal. */
function TablesLoader({ game, onLoad }: { game: string; onLoad(tables: DuelTables): void }): JSX.Element {
  const { data, refusal } = useFetched<DuelTables>(`/api/content/${game}`, RETRY_MS);
  useLayoutEffect(() => data && onLoad(data), [data]);
  return <p class="td-loading">{refusal ? refusalText(refusal, game) : <span class="spinner" />}</p>;
}

function Duel({ room, playerId, tables }: ScreenProps<TowerDefenseState> & { tables: DuelTables }): JSX.Element {
  const me = room.state.players.get(playerId) as DuelPlayer;
  const rival = [...room.state.players.values()].find((player) => player !== me) as DuelPlayer;
  const orders = useMemo(() => new Orders(room, tables, me, rival), [room, tables, me, rival]);
  const clock = useMemo(() => new MatchClock(room.state), [room]);
  const ownLane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listen = (): void => clock.listen();
    room.onStateChange(listen);
    return () => room.onStateChange.remove(listen);
  }, [room, clock]);

  return (
    <div class="td">
      <Lane orders={orders} player={me} clock={clock} element={ownLane} />
      <Lane orders={orders} player={rival} clock={clock} />
      <LaneOverlay orders={orders} />
      <OwnStatus orders={orders} />
      <RivalStatus orders={orders} />
      <NextWave orders={orders} />
      <div class="td-side">
        <TowerShop orders={orders} ownLane={ownLane} />
        <SendShop orders={orders} />
        <Inspector orders={orders} />
      </div>
      <Surrender orders={orders} />
    </div>
  );
}
