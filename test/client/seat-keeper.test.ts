import { Client, type Room } from "@colyseus/sdk";
import { expect, test, vi } from "vitest";
import { Identity, newGuest } from "../../src/client/identity.ts";
import { firstState } from "../../src/client/link.ts";
import { SeatKeeper } from "../../src/client/seat-keeper.ts";
import { duel, field, stroll } from "../support/games.ts";
import { until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel, stroll], maps: [field] });

function player() {
  const network = { isDown: false, failures: 0 };
  const fetchFn: typeof fetch = (...call) => {
    if (!network.isDown) return fetch(...call);
    network.failures++;
    return Promise.reject(new TypeError("Failed to fetch"));
  };
  const sdk = new Client(harness.url, { fetchFn });
  const store = { value: newGuest() };
  const identity = new Identity(sdk, store);
  const seated: Room[] = [];
  const onSeated = async (room: Room) => void seated.push(await firstState(room).then(() => room));
  const listener = { onSeated, onDropped: vi.fn(), onLost: vi.fn() };
  return { sdk, store, identity, network, seated, listener, keeper: new SeatKeeper(sdk, identity, listener) };
}

test("it tries to get back however long the network is away, and at once when told to", async () => {
  const { sdk, keeper, network, seated, listener } = player();
  await keeper.enter(() => sdk.create("duel", { private: true }));
  network.isDown = true;
  keeper.room!.connection.close(3999);
  // More tries than fit in the ten minutes for which a private lobby is kept.
  await until(() => listener.onDropped.mock.calls.length === 1);
  while (network.failures < 500) {
    keeper.retryNow();
    await new Promise(setImmediate);
  }
  network.isDown = false;
  keeper.retryNow();
  await until(() => seated.length === 2);
  expect(seated[1]!.roomId).toBe(seated[0]!.roomId);
  expect(listener.onLost).not.toHaveBeenCalled();
  await keeper.leave();
});

test.each([
  ["duel", "lobby"],
  ["stroll", "playing"],
])("it follows a seat out of a %s that is in its %s phase", async (game, phase) => {
  const { sdk, keeper, seated, listener } = player();
  await keeper.enter(() => sdk.create(game));
  const first = keeper.room!;
  await until(() => first.state.phase === phase);
  const { token } = await harness.guest();
  const { body: reservation } = await harness.call("/matchmake/create/duel", { token, body: { private: true } });
  harness.roomOf(first).broadcast("seat", reservation);
  await until(() => seated.length === 2 && !first.connection.isOpen);
  expect(keeper.room!.roomId).toBe(reservation.roomId);
  expect(listener.onLost).not.toHaveBeenCalled();
  await keeper.leave();
});

test("a guest's dead token is renewed, but a call is never repeated as another player", async () => {
  const { identity, store } = player();
  await identity.renew();
  const { playerId } = identity;
  store.value = { ...store.value, guestToken: "dead" };
  expect(await identity.api("get", "/api/me")).toMatchObject({ id: playerId });

  const body = { email: "guest@example.com", password: "a long password" };
  await harness.call("/auth/register", { token: store.value.guestToken, body });
  await expect(identity.deletePlayer()).rejects.toThrow("not-signed-in");
  expect((await harness.call("/auth/login", { body })).body.user.id).toBe(playerId);
});

test("a renewal that is answered after a sign-out does not undo it", async () => {
  const { identity, store } = player();
  await identity.register("late@example.com", "a long password");
  const renewal = identity.renew();
  store.value = { deviceId: store.value.deviceId };
  await renewal;
  expect(store.value).toEqual({ deviceId: store.value.deviceId });
});
