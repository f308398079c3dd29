import { draw } from "./draw.js";
import { stick } from "./stick.js";

const TICK_MS = 50;
const RESULT_MS = 4000;
const RETRY_MS = 1000;

const client = new Colyseus.Client(location.origin);
const heading = document.querySelector("h1");
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// The device id signs a guest in. Kept by the tab, it makes each tab a player, who gets their seat back after a reload.
sessionStorage.deviceId ??= crypto.getRandomValues(new Uint32Array(4)).join("-");

async function signIn() {
  const { data } = await client.http.post("/auth/anonymous", { body: { deviceId: sessionStorage.deviceId } });
  client.auth.token = data.token;
  return data.user.id;
}

/** Resolves with the room once it has its state. `left` settles when the connection ends. */
async function join(name) {
  const room = await client.joinOrCreate(name);
  // Joining again gets the seat back, and also works after the server has restarted.
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  room.left = new Promise((resolve) => room.onLeave(resolve));
  await Promise.race([new Promise((resolve) => room.onStateChange.once(resolve)), room.left]);
  return room;
}

function showScores({ phase, players, secondsLeft }, myId) {
  const result = players.get(myId).result === "win" ? "You win!" : "Match over";
  heading.textContent = phase === "over" ? result : `${secondsLeft} s`;
  const lines = [...players.values()]
    .sort((a, b) => b.score - a.score)
    .map(({ id, name, score }) => `${id === myId ? "You" : name}: ${score}`)
    .map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  document.querySelector("ol").replaceChildren(...lines);
}

async function playMatch(myId) {
  const room = await join("coins");
  const { data: map } = await client.http.get(`/api/maps/${room.state.mapId}`);
  const input = room.input();
  const sender = setInterval(() => {
    Object.assign(input.data, stick());
    input.send();
  }, TICK_MS);
  let frame = requestAnimationFrame(function paint() {
    draw(map, room.state, myId);
    frame = requestAnimationFrame(paint);
  });
  document.querySelector("button").onclick = ({ target }) =>
    room.request("addBot", { level: "normal" }).catch((error) => {
      target.textContent = `No bot: ${error.reason}`;
    });
  const over = new Promise((resolve) =>
    room.onStateChange((state) => {
      showScores(state, myId);
      if (state.phase === "over") resolve();
    }),
  );
  await Promise.race([over.then(() => sleep(RESULT_MS)), room.left]);
  clearInterval(sender);
  cancelAnimationFrame(frame);
  if (room.connection.isOpen) await room.leave();
}

async function sitInLounge() {
  const lounge = await join("lounge");
  const show = () => {
    document.querySelector("#online").textContent = `${lounge.state.online} online`;
  };
  show();
  lounge.onStateChange(show);
  await lounge.left;
}

async function keepDoing(visit) {
  for (;;) {
    await visit().catch((error) => {
      heading.textContent = `Connecting (${error.message})`;
    });
    await sleep(RETRY_MS);
  }
}

let myId;
keepDoing(async () => {
  myId ??= await signIn();
  await playMatch(myId);
});
keepDoing(async () => myId && sitInLounge());
