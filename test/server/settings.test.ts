import { expect, it } from "vitest";
import { parseSettings } from "../../src/server/settings.ts";

const REDIS = { REDIS_URL: "redis://127.0.0.1:6379", JWT_SECRET: "sixteen or more characters" };

it("is safe with no settings at all", () => {
  expect(parseSettings({})).toMatchObject({
    port: 2567,
    host: "127.0.0.1",
    trustProxy: false,
    rateLimits: true,
    overloadGuard: true,
    processes: 1,
    drainSeconds: 1260,
    jwtSecret: undefined,
    monitorPassword: undefined,
  });
});

it.each([
  ["PORT", "http"],
  ["PORT", "65536"],
  ["PORT", "25.67"],
  ["HOST", "http://localhost"],
  ["JWT_SECRET", "hunter2"],
  ["DATABASE_URL", "mysql://ann:hunter2@localhost/game"],
  ["REDIS_URL", "localhost:6379"],
  ["PUBLIC_ADDRESS", "wss://example.com"],
  ["TRUST_PROXY", "nginx"],
  ["ALLOWED_ORIGINS", "example.org"],
  ["RATE_LIMITS", "sometimes"],
  ["OVERLOAD_GUARD", "50ms"],
  ["PROCESSES", "-2"],
  ["DRAIN_SECONDS", "21m"],
  ["LOG_LEVEL", "loud"],
])("refuses %s=%s in one line that names it and hides its value", (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be [^\n]+$`));
  expect(() => parseSettings({ [name]: value })).not.toThrow(value);
});

it("gives each of pm2's processes a port, and refuses several without Redis", () => {
  expect(parseSettings({ ...REDIS, PORT: "3000", NODE_APP_INSTANCE: "2" }).port).toBe(3002);
  expect(() => parseSettings({ NODE_APP_INSTANCE: "1" })).toThrow("REDIS_URL is required");
  expect(() => parseSettings({ PROCESSES: "2" })).toThrow("REDIS_URL is required");
  expect(() => parseSettings({ REDIS_URL: REDIS.REDIS_URL })).toThrow("JWT_SECRET is required");
});

it.each([
  ["on", 1],
  ["true", 1],
  ["off", false],
  ["2", 2],
  ["10.0.0.0/8, loopback", ["10.0.0.0/8", "loopback"]],
])("reads TRUST_PROXY=%s", (text, expected) => {
  expect(parseSettings({ TRUST_PROXY: text }).trustProxy).toEqual(expected);
});

it("reads origins as a browser sends them", () => {
  const { allowedOrigins } = parseSettings({ ALLOWED_ORIGINS: "https://Example.com/, http://localhost:5173" });
  expect(allowedOrigins).toEqual(["https://example.com", "http://localhost:5173"]);
});
