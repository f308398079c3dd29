import type { HorrorPlayer, HorrorState } from "../../games/horror/state.ts";
import type { GameRoom } from "../kit/client.ts";
import type { Bearings } from "./bearings.ts";

export interface PanelProps {
  room: GameRoom<HorrorState>;
  me: HorrorPlayer;
  bearings: Bearings;
}
