import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../kit/api.ts";
import { Dialog } from "../kit/dialog.tsx";
import { t } from "../kit/text.ts";
import type { Playable } from "../session/catalogue.ts";
import { privateRoom } from "../session/destinations.ts";
import { go } from "../session/joining.ts";
import { type FloorPlan, useFloorPlan } from "../walking/floor-plan.ts";

const WORDS = {
  title: { en: "A private room", ko: "비공개 방" },
  map: { en: "Map", ko: "맵" },
  create: { en: "Open the room", ko: "방 만들기" },
};

export function MapDialog({ game, onClose }: { game: Playable; onClose(): void }): JSX.Element {
  const [mapId, setMapId] = useState(game.defaultMap ?? "");
  const { data } = useFetched<{ maps: Pick<FloorPlan, "id" | "width" | "height">[] }>("/api/maps");
  const plan = useFloorPlan(mapId);
  return (
    <Dialog title={t(WORDS.title)} onClose={onClose}>
      <label class="field">
        {t(WORDS.map)}
        <select onChange={({ currentTarget }) => setMapId(currentTarget.value)}>
          {data?.maps.map(({ id, width, height }) => (
            <option key={id} value={id} selected={id === mapId}>
              {id} ({width} × {height})
            </option>
          ))}
        </select>
      </label>
      <svg class="plan" viewBox={plan && `0 0 ${plan.width} ${plan.height}`} aria-hidden="true">
        {plan && <path d={tilesOf(plan, /#+/g)} fill="#7d73a8" />}
        {plan && <path d={tilesOf(plan, /\++/g)} fill="var(--accent)" />}
      </svg>
      <button type="button" class="primary" onClick={() => go(privateRoom(game, mapId))}>
        {t(WORDS.create)}
      </button>
    </Dialog>
  );
}

/** A path with one rectangle for each run of matching tiles. */
function tilesOf({ rows }: FloorPlan, runs: RegExp): string {
  return rows
    .flatMap((row, y) => Array.from(row.matchAll(runs), (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`))
    .join("");
}
