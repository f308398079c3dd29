// The same bots under @colyseus/loadtest's terminal panel: npm run loadtest:panel -- --room horror --numClients 40
import { cli } from "@colyseus/loadtest";
import type { Crowd } from "./clients/crowd.ts";
import { playerCrowd } from "./clients/player.ts";

let crowd: Crowd | undefined;

cli(async ({ endpoint, roomName, clientId }) => {
  crowd ??= playerCrowd(endpoint, roomName);
  await crowd.growTo(clientId + 1);
  const [failure] = Object.keys(crowd.takeTally().failures);
  if (failure) throw new Error(failure);
});
