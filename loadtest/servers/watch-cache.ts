import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const EXAMPLE = new URL("../../docs/nginx.conf", import.meta.url);

/** Runs the work with nginx in front of a server, on loopback, caching watchers as docs/nginx.conf does. */
export async function withWatchCache(serverUrl: string, work: (url: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "duskhold-nginx-"));
  const finder = createServer().listen(0, "127.0.0.1");
  await once(finder, "listening");
  const address = `127.0.0.1:${(finder.address() as AddressInfo).port}`;
  await once(finder.close(), "close");
  const [location] = /location \/api\/watch \{[^}]+\}/.exec(readFileSync(EXAMPLE, "utf8")) ?? [];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events { worker_connections 4000; }
    http {
      access_log off; ${temporary.join(" ")}
      proxy_cache_path cache keys_zone=duskhold:4m;
      upstream duskhold { server ${new URL(serverUrl).host}; }
      server { listen ${address}; ${location} }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  try {
    await once(nginx, "spawn");
    await work(`http://${address}`);
  } finally {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  }
}
