// The package's `duskhold/testing` entry point. What it exports is a promise to users.
export { type BootOptions, boot } from "../testing/boot.ts";
export { type TestArrival, type TestMatch, type TestMatchOptions, testMatch } from "../testing/test-match.ts";
export type { TestPlayer, TestServer } from "../testing/test-server.ts";
