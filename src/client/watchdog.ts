import { CloseCode, type Room } from "@colyseus/sdk";

const CHECK_EVERY_MS = 1500;
const MAX_SILENT_CHECKS = 4;

/**
 * Closes a connection that has gone silent, which a browser may not notice for minutes.
 * It counts checks rather than time, so a hidden tab's slowed timers or a long frame raise no false alarm.
 */
export function watchForSilence(room: Pick<Room, "ping" | "connection" | "onStateChange" | "onLeave">): void {
  let silentChecks = 0;
  const heard = (): void => {
    silentChecks = 0;
  };
  const timer = setInterval(() => {
    if (silentChecks >= MAX_SILENT_CHECKS) room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    else if (silentChecks++ > 0) room.ping(heard);
  }, CHECK_EVERY_MS);
  room.onStateChange(heard);
  room.onLeave(() => clearInterval(timer));
}
