import { Room } from "colyseus";
import { schema, t } from "duskhold/engine";

const LoungeState = schema({ online: t.uint16().default(0) }, "LoungeState");

/** An ordinary Colyseus room. Whoever joins is signed in, and `client.auth` is `{ id, name }`. */
export class Lounge extends Room {
  state = new LoungeState();

  onJoin(): void {
    this.state.online++;
  }

  onLeave(): void {
    this.state.online--;
  }
}
