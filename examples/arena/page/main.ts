import { DuskholdClient, type Party } from "duskhold/client";
import type { ArenaState } from "../src/state.ts";
import { attempt, byId, notify, onClick, setText } from "./dom.ts";
import { showHud } from "./hud.ts";
import { type ArenaRoom, play } from "./play.ts";
import { showShop } from "./shop.ts";

// It signs in, takes the seats that a queue or a rematch sends, and comes back after a drop or a reload.
const client = new DuskholdClient<ArenaState>({
  onRoom,
  onParty,
  onDropped: () => setText("banner", "Reconnecting"),
  onLost(reason) {
    notify(reason);
    showScreen();
  },
});

function currentScreen(): string {
  const { room, party } = client;
  if (room?.name === "arena") return room.state.phase;
  return room || party?.state.queuedFor ? "queue" : "menu";
}

function showScreen(): void {
  const screen = currentScreen();
  if (screen === document.body.dataset.screen) return;
  document.body.dataset.screen = screen;
  if (screen === "menu" || screen === "over") void attempt(showShop(client));
  if (screen === "menu") void attempt(showProfile());
}

async function showProfile(): Promise<void> {
  const { name, rating } = await client.api<{ name: string; rating: number }>("get", "/api/me");
  byId<HTMLInputElement>("name").value = name;
  setText("rating", `Rating ${rating}`);
}

function onRoom(room: ArenaRoom): void {
  showScreen();
  if (room.name !== "arena") return;
  room.onStateChange(showScreen);
  showHud(room, client.playerId);
  void attempt(play(client, room));
}

function onParty(party: Party | undefined, reason?: string): void {
  if (reason) notify(reason);
  byId("party").hidden = !party;
  byId("invite").hidden = Boolean(party);
  showScreen();
  if (!party) return;
  byId<HTMLInputElement>("link").value = `${location.origin}/?party=${party.roomId}`;
  const showMembers = (): void => {
    setText("members", Array.from(party.state.players.values(), ({ name }) => name).join(" and "));
    showScreen();
  };
  showMembers();
  party.onStateChange(showMembers);
  party.onMessage("unqueued", ({ reason }) => notify(reason));
}

async function leave(): Promise<void> {
  const { phase, rated } = client.room?.state ?? {};
  if (rated && phase !== "over" && !confirm("Leaving a ranked match is a loss. Leave?")) return;
  await client.leave();
  showScreen();
}

onClick("practice", () => client.create("arena", { bot: byId<HTMLSelectElement>("level").value }));
onClick("ranked", () =>
  client.party
    ? client.party.request("queue", { game: "arena", ranked: true })
    : client.joinOrCreate("ranked", { game: "arena" }),
);
onClick("cancel", () => (client.room ? leave() : client.party?.request("cancel", {})));
onClick("invite", () => client.createParty());
onClick("leave-party", () => client.leaveParty());
onClick("rematch", () => client.room?.request("rematch", {}));
onClick("leave", leave);
onClick("back", leave);
byId("link").onfocus = () => byId<HTMLInputElement>("link").select();
byId("name").onchange = () => attempt(client.identity.rename(byId<HTMLInputElement>("name").value));

await attempt(client.start());
const invite = new URLSearchParams(location.search).get("party");
if (invite) await attempt(client.joinParty(invite));
history.replaceState(null, "", "/");
showScreen();
