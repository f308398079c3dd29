import type { HorrorContent } from "../../../games/horror/content.ts";
import type { HorrorPlayer, HorrorState } from "../../../games/horror/state.ts";
import { useFetched } from "../../kit/api.ts";
import type { GameRoom } from "../../kit/client.ts";
import type { Bearings } from "../bearings.ts";

export interface PanelProps {
  room: GameRoom<HorrorState>;
  me: HorrorPlayer;
  bearings: Bearings;
  content: HorrorContent;
}

/** The tables that this server's rules use. Undefined while they load. */
export function useContent(): HorrorContent | undefined {
  return useFetched<HorrorContent>("/api/content/horror").data;
}
