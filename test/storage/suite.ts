import { describe } from "vitest";
import { authTests } from "./auth.suite.ts";
import { characterTests } from "./characters.suite.ts";
import { deliveryTests } from "./deliveries.suite.ts";
import { journalTests } from "./journal.suite.ts";
import { migrationTests } from "./migrations.suite.ts";
import { moderationTests } from "./moderation.suite.ts";
import type { FreshStorage } from "./records.ts";
import { replayTests } from "./replays.suite.ts";
import { resultTests } from "./results.suite.ts";
import { userTests } from "./user.suite.ts";

/** What must hold on SQLite and on PostgreSQL alike. */
export function storageSuite(fresh: FreshStorage): void {
  describe("results", () => resultTests(fresh));
  describe("the journal", () => journalTests(fresh));
  describe("characters", () => characterTests(fresh));
  describe("deliveries", () => deliveryTests(fresh));
  describe("replays", () => replayTests(fresh));
  describe("a user's tables", () => userTests(fresh));
  describe("sign-ins that race", () => authTests(fresh));
  describe("moderation", () => moderationTests(fresh));
  describe("migrations", () => migrationTests(fresh));
}
