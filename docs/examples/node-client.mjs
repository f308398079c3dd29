// node node-client.mjs [address]: plays a bot, builds one tower, and gives up.
import { Client } from "@colyseus/sdk";

const client = new Client(process.argv[2] ?? "http://127.0.0.1:2567");
const { user } = await client.auth.signInAnonymously({ name: "Node" });
const room = await client.create("tower_defense", { bot: "easy" });
const phase = (name) => new Promise((resolve) => room.onStateChange((state) => state.phase === name && resolve()));

await phase("playing");
for (let y = 40; y < 680; y += 40) {
  const built = await room.request("build", { kind: "arrow", x: 700, y }).catch(({ reason }) => console.log(reason));
  if (!built) continue;
  console.log(`built tower ${built.towerId}`);
  break;
}
await Promise.all([phase("over"), room.request("surrender", {})]);
const { data } = await client.http.get(`/api/matches/${room.state.matchId}`);
console.log(`result: ${data.players.find((player) => player.id === user.id).result}`);
await room.leave();
