import type { JSX } from "preact";
import { keysOf } from "../../engine/tables.ts";
import { SHOP, type Ware } from "../../games/horror/content.ts";
import { owns } from "../../games/horror/shop.ts";
import { request, useRoomState } from "../kit/room.ts";
import { play } from "../kit/sound.ts";
import { t } from "../kit/text.ts";
import { SOUNDS } from "./cues.ts";
import { WARE_FIGURES } from "./figures.ts";
import type { PanelProps } from "./panel.ts";
import { Picture } from "./picture.tsx";
import { Ready } from "./status.tsx";
import { WARE_WORDS, WORDS } from "./words.ts";

export function Shop(props: PanelProps): JSX.Element {
  const { room, me } = props;
  useRoomState(room);
  const buy = async (item: Ware): Promise<void> => {
    if (await request(room, "buy", { item })) play(...SOUNDS.take);
  };
  return (
    <section class="panel stack haunt-shop">
      <div class="row spread">
        <h2>{t(WORDS.shop)}</h2>
        <b>{t(WORDS.coins, { n: me.coins })}</b>
      </div>
      {keysOf(SHOP).map((ware) => (
        <button
          key={ware}
          type="button"
          class="haunt-entry"
          disabled={owns(me, ware) || me.coins < SHOP[ware].price}
          onClick={() => buy(ware)}
        >
          <Picture figure={WARE_FIGURES[ware]} />
          <span>
            {t(WARE_WORDS[ware].name)}
            <small class="muted">{t(WARE_WORDS[ware].rule)}</small>
          </span>
          <b>{ware !== "bandage" && me[ware] ? t(WORDS.owned) : SHOP[ware].price}</b>
        </button>
      ))}
      <Ready {...props} />
    </section>
  );
}
