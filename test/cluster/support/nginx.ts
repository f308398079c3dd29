import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { launch, run } from "../../support/launch.ts";
import { until } from "../../support/players.ts";
import { scratchDir } from "../../support/scratch.ts";
import { freePorts } from "./ports.ts";
import { program } from "./programs.ts";

const EXAMPLE = new URL("../../../docs/nginx.conf", import.meta.url);
const EXAMPLE_PORTS = ["2567", "2568", "2667", "2668"];

/** The real nginx on docs/nginx.conf, with only its ports and paths changed. `ports` are where the two releases start. */
export async function startNginx() {
  const folder = scratchDir();
  const [port, first] = [await freePorts(), await freePorts(EXAMPLE_PORTS.length)];
  const site = readFileSync(EXAMPLE, "utf8")
    .replace(/\b2[56]6[78]\b/g, (example) => String(first + EXAMPLE_PORTS.indexOf(example)))
    .replace("/var/cache/duskhold", join(folder, "cache"))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\/etc\/ssl\/duskhold|\/var\/log\/nginx/g, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = "daemon off; master_process off; pid nginx.pid; events { worker_connections 2000; }";
  writeFileSync(join(folder, "nginx.conf"), `${main} http { access_log off; ${temporary.join(" ")}\n${site} }`);
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  await run(program("openssl"), certificate.split(" "), { cwd: folder });

  const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  await run(program("nginx"), [...args, "-t"]);
  launch(program("nginx"), args);
  // The certificate is self-signed, and each test file has a process of its own.
  process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
  const url = `https://127.0.0.1:${port}`;
  await until(() => fetch(url).catch(() => false));
  return {
    url,
    ports: [first, first + 2] as const,
    settings: { PUBLIC_ADDRESS: `127.0.0.1:${port}/{port}`, TRUST_PROXY: "on" },
    /** The status for a path that is sent just as it is written, which `fetch` would not do. */
    statusOf: (path: string) =>
      new Promise<number | undefined>((resolve, reject) => {
        get({ host: "127.0.0.1", port, path }, (response) => resolve(response.resume().statusCode)).on("error", reject);
      }),
    accessLog: () => readFileSync(join(folder, "duskhold.log"), "utf8"),
  };
}
