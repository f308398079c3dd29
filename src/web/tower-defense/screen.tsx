import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DuelTables } from "../../games/tower-defense/content/tables.ts";
import type { DuelPlayer, TowerDefenseState } from "../../games/tower-defense/state.ts";
import type { StageProps } from "../kit/client.ts";
import { refusalText } from "../kit/refusals.ts";
import { type Source, useContent } from "../kit/source.ts";
import { clockOf } from "./match-clock.ts";
import { Orders } from "./orders.ts";
import { Inspector } from "./panels/inspector.tsx";
import { Lane, LaneOverlay } from "./panels/lanes.tsx";
import { SendShop, TowerShop } from "./panels/shop.tsx";
import { NextWave, OwnStatus, RivalStatus, Surrender } from "./panels/status.tsx";
import "./styles/panels.css";
import "./styles/overlay.css";
import "./styles/summary.css";
import "./styles/layout.css";

export { TowerDefenseState as State } from "../../games/tower-defense/state.ts";
export { Summary } from "./panels/summary.tsx";

const RETRY_MS = 2000;

export function Screen(props: StageProps<TowerDefenseState>): JSX.Element {
  const [tables, setTables] = useState<DuelTables>();
  return tables ? <Duel {...props} tables={tables} /> : <TablesLoader source={props.source} onLoad={setTables} />;
}

/** The match is running meanwhile, so it asks again after any refusal. */
function TablesLoader({
  source,
  onLoad,
}: {
  source: Source<TowerDefenseState>;
  onLoad(tables: DuelTables): void;
}): JSX.Element {
  const { data, refusal } = useContent<DuelTables>(source, RETRY_MS);
  useLayoutEffect(() => data && onLoad(data), [data]);
  return <p class="td-loading">{refusal ? refusalText(refusal, source.name) : <span class="spinner" />}</p>;
}

function Duel({ source, playerId, tables }: StageProps<TowerDefenseState> & { tables: DuelTables }): JSX.Element {
  const me = source.state.players.get(playerId) as DuelPlayer;
  const rival = [...source.state.players.values()].find((player) => player !== me) as DuelPlayer;
  const orders = useMemo(() => new Orders(source, tables, me, rival), [source, tables, me, rival]);
  const clock = useMemo(() => clockOf(source), [source]);
  const ownLane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => source.onChange(() => clock.listen()), [source, clock]);

  return (
    <div class={source.room ? "td" : "td td-watched"}>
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
      {source.room && <Surrender orders={orders} />}
    </div>
  );
}
