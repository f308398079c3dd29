import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../kit/refusals.ts";
import { t } from "../kit/text.ts";
import { identity, me } from "../session/identity.ts";
import { IdTag } from "./id-tag.tsx";

const WORDS = {
  title: { en: "Blocked players", ko: "차단한 플레이어" },
  unblock: { en: "Unblock", ko: "차단 해제" },
};

type Blocked = { id: string; name: string };

export function BlockedPlayers(): JSX.Element | null {
  const [blocks, setBlocks] = useState<Blocked[]>([]);
  const read = (): Promise<void> =>
    identity.api<{ blocks: Blocked[] }>("get", "/api/me/blocks").then(
      (answer) => setBlocks(answer.blocks),
      () => setBlocks([]),
    );
  useEffect(() => void (me.value.id && read()), [me.value.id]);
  if (blocks.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t(WORDS.title)}</h2>
      {blocks.map(({ id, name }) => (
        <div key={id} class="row spread">
          <span>
            <bdi>{name}</bdi>
            <IdTag id={id} />
          </span>
          <button
            type="button"
            class="small"
            onClick={() => attempt(identity.api("delete", `/api/me/blocks/${id}`).then(read))}
          >
            {t(WORDS.unblock)}
          </button>
        </div>
      ))}
    </section>
  );
}
