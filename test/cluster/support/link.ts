import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { afterAll } from "vitest";

const closers: (() => void)[] = [];
afterAll(() => {
  for (const close of closers) close();
});

/** The network between a process and a database on loopback. `url` is the database's address through it. */
export async function linkTo(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let [port, state] = [Number(url.port), "up"];
  const server = createServer({ allowHalfOpen: true }, (near) => {
    sockets.add(near.on("error", () => {}));
    if (state === "cut") near.destroy();
    if (state !== "up") return;
    const far = connect(port, "127.0.0.1");
    sockets.add(far.on("error", () => {}));
    near.setNoDelay().pipe(far.setNoDelay()).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  url.port = String((server.address() as AddressInfo).port);

  const link = {
    url: url.href,
    /** Connections break, and new ones too. */
    cut() {
      state = "cut";
      for (const socket of sockets) socket.destroy();
    },
    /** Nothing is answered, and nothing is closed. */
    silence() {
      state = "silent";
      for (const socket of sockets) socket.unpipe();
    },
    /** New connections work, and lead to this address if one is given. The open ones stay as they are. */
    mend(newUrl?: string) {
      state = "up";
      if (newUrl) port = Number(new URL(newUrl).port);
    },
  };
  closers.push(() => {
    link.cut();
    server.close();
  });
  return link;
}
