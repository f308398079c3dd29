import { realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import express, { type RequestHandler } from "express";

/** The same folder from `src/http` and from `dist/http`. */
const WEB_CLIENT_DIR = fileURLToPath(new URL("../../dist/public", import.meta.url));
const CLIENT_BUNDLE_DIR = fileURLToPath(new URL("../../dist/bundle", import.meta.url));
const CONSOLE_DIR = fileURLToPath(new URL("../../dist/console", import.meta.url));
/** Sockets may go to another process's address; everything else comes from this one. */
const WEB_CLIENT_POLICY =
  "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; base-uri 'none'";

/** `duskhold/client` and the SDK as one module, for a page that has no bundler. */
export function clientBundle(): RequestHandler {
  return express.static(CLIENT_BUNDLE_DIR, { index: false, redirect: false });
}

/** The operator's console. It is built apart from the site, which a user's folder may replace. */
export function consolePage(): RequestHandler {
  const files = express.static(CONSOLE_DIR, {
    redirect: false,
    cacheControl: false,
    setHeaders: (response) => response.setHeader("Content-Security-Policy", WEB_CLIENT_POLICY),
  });
  return (request, response, next) => {
    // `/admin` is the page too, without a redirect.
    if (request.path === "/") request.url = "/index.html";
    files(request, response, next);
  };
}

/** Serves a user's folder, or else the bundled site. Only of that do we know what a policy may forbid. */
export function site(publicDir: string | undefined, dataDir: string): RequestHandler {
  if (publicDir === undefined) {
    return express.static(WEB_CLIENT_DIR, {
      setHeaders: (response) => response.setHeader("Content-Security-Policy", WEB_CLIENT_POLICY),
    });
  }
  if (!statSync(publicDir, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`The publicDir "${publicDir}" is not a folder.`);
  const root = realpathSync(publicDir);
  if (join(realpathSync(dataDir), sep).startsWith(join(root, sep)))
    throw new Error(`The publicDir "${publicDir}" holds DATA_DIR, so anyone could download the database.`);
  return express.static(root, { dotfiles: "ignore" });
}
