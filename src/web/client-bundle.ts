// What a server serves at /duskhold/client.js, for a page that has no bundler.
export * as Colyseus from "@colyseus/sdk";
export * from "../entry/client.ts";
