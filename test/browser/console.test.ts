import { expect, it } from "vitest";
import { CLOSE_CODES } from "../../src/protocol/refusals.ts";
import { storeSample } from "../../src/storage/moderation/figures.ts";
import { finish, ratedDuel } from "../storage/records.ts";
import { useBrowser } from "../support/browser.ts";
import { duel } from "../support/games.ts";
import { entered } from "../support/players.ts";
import { MONITOR_PASSWORD, useServer } from "../support/server.ts";

const harness = useServer({ games: [duel] });
const browser = useBrowser();
const MARKUP = "<img src=x>";

it("leads an operator from a report to a ban and an annulled match, and shows players' text as text", async () => {
  const { database } = harness.server.services;
  const [ann, cheat] = [await harness.guest({ name: "Ann" }), await harness.guest({ name: MARKUP })];
  await finish(database, ratedDuel(cheat.id, ann.id, { startedAt: Date.now() - 90_000, endedAt: Date.now() }));
  const sample = {
    processId: "other",
    at: Date.now(),
    players: 7,
    rooms: 4,
    queueWaitSeconds: 1,
    latenessMs: 2,
    pendingWrites: 0,
  };
  await database.run((manager) => storeSample(manager, sample));
  const annRoom = await entered(ann.client.create("duel"));
  const cheatRoom = await entered(cheat.client.joinById(annRoom.roomId));
  await cheatRoom.request("chat", { text: `you lose ${MARKUP}` });
  await annRoom.request("report", { playerId: cheat.id, reason: `Cheats ${MARKUP}` });

  const page = await browser.open(
    `${harness.url.replace("//", `//admin:${encodeURIComponent(MONITOR_PASSWORD)}@`)}/admin`,
  );
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const confirm = () => page.locator("dialog [type=submit]").click();
  await page.locator('[title$="claimed: 1"]').waitFor();
  await expect.poll(() => page.getByRole("img", { name: "Players" }).locator("path").count()).toBe(2);

  await page.getByRole("link", { name: "Reports" }).click();
  await page.getByRole("link", { name: MARKUP }).click();
  await page.getByText(`you lose ${MARKUP}`).waitFor();
  await press("Ban");
  await page.getByLabel("Reason").fill("Cheating");
  expect((await harness.call("/api/me", { token: cheat.token })).status).toBe(200);
  await confirm();
  expect(await cheatRoom.closed).toBe(CLOSE_CODES.banned);
  await press("Resolve all");
  await page.getByLabel("What was done").fill("Banned");
  await confirm();
  await press("Export");
  const [download] = await Promise.all([page.waitForEvent("download"), confirm()]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual([`player-${cheat.id}.json`, null]);
  expect(await page.locator("img").count()).toBe(0);

  await page.getByRole("row", { name: "claimed" }).getByRole("link").first().click();
  await press("Annul");
  await confirm();
  await page.getByText("annulled", { exact: true }).waitFor();
  expect((await harness.call(`/api/players/${ann.id}`)).body.rating).toBe(1000);

  await page.getByRole("link", { name: "Players" }).click();
  await page.getByLabel("Search").fill("<IMG");
  await expect
    .poll(() => page.locator("tbody tr").allInnerTexts(), { timeout: 20_000 })
    .toEqual([expect.stringContaining("banned")]);
  await page.getByRole("link", { name: "Audit log" }).click();
  await expect
    .poll(() => page.locator("td:nth-child(2)").allInnerTexts(), { timeout: 20_000 })
    .toEqual(["annul", "export", "resolve-reports", "ban"]);
});
