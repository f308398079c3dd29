import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";

/** A Redis that keeps nothing, on a free loopback port. */
export async function startRedis(): Promise<{ url: string; stop(): void }> {
  const finder = createServer().listen(0, "127.0.0.1");
  await once(finder, "listening");
  const { port } = finder.address() as AddressInfo;
  await once(finder.close(), "close");
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", tmpdir(), "--save", ""];
  const child = spawn("redis-server", args, { stdio: "ignore" });
  await once(child, "spawn").catch(() => Promise.reject(new Error("This benchmark needs redis-server on the PATH.")));
  return { url: `redis://127.0.0.1:${port}`, stop: () => child.kill("SIGKILL") };
}
