import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { distance, type Point } from "../../src/engine/geometry.ts";
import { RULES } from "../../src/games/tower-defense/content/rules.ts";
import { towerDefense } from "../../src/games/tower-defense/game.ts";
import type { Lane } from "../../src/games/tower-defense/lane.ts";
import { fitLane } from "../../src/web/tower-defense/field/fit.ts";
import { enter, inPhase, seatOf, useBrowser } from "../support/browser.ts";
import { until } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { freeSpot } from "../tower-defense/duel.ts";

const harness = useServer({ games: [towerDefense] });
const browser = useBrowser();

/** The server's side of the page's lane, once the page shows it. */
async function laneOf(page: Page): Promise<Lane> {
  await page.locator('.td-own[aria-busy="false"]').waitFor();
  const seat = await seatOf(page);
  const { world } = harness.roomOf(seat).match;
  // However slow the machine is, no wave ends the match before the test does.
  world.state.nextWaveTick = RULES.lastTick;
  return world.lanes.find((lane: Lane) => lane.player.id === seat.playerId);
}

async function onScreen(page: Page, { x, y }: Point): Promise<[number, number]> {
  const box = (await page.locator(".td-own").boundingBox())!;
  const { zoom, origin, isUpright } = fitLane(box.width, box.height);
  return [box.x + origin.x + zoom * (isUpright ? y : x), box.y + origin.y + zoom * (isUpright ? x : y)];
}

const button = (page: Page, name: string | RegExp) => page.locator(".td").getByRole("button", { name, exact: true });

async function build(page: Page, lane: Lane, name: string) {
  const spot = freeSpot(lane, 400);
  const count = lane.towers.length;
  await button(page, name).click();
  await page.mouse.click(...(await onScreen(page, spot)));
  await until(() => lane.towers.length > count);
  const tower = lane.towers.at(-1)!;
  expect(distance(tower, spot)).toBeLessThan(16);
  return tower;
}

it("two pages are paired, build and send, one reloads and carries on, and both see the result", async () => {
  const viewport = { width: 960, height: 640 };
  const ann = await browser.open(harness.url, { viewport });
  const bob = await browser.open(harness.url, { viewport });
  const annSeat = await enter(ann, "tower_defense", "Duel");
  expect((await enter(bob, "tower_defense", "Duel")).roomId).toBe(annSeat.roomId);
  const [annLane, bobLane] = [await laneOf(ann), await laneOf(bob)];

  await button(ann, "Frost").click();
  await ann.mouse.move(...(await onScreen(ann, annLane.road.locate(700))));
  await ann.locator(".td-hint", { hasText: "Too close to the road." }).waitFor();
  const cannon = await build(ann, annLane, "Cannon");
  expect(cannon.synced.kind).toBe("cannon");
  await build(bob, bobLane, "Arrow");
  await button(bob, "Send: Mite").click();
  await button(ann, "Send: Grunt").click();
  await bob.locator(".td-income", { hasText: "+65" }).waitFor();
  await bob.locator(".td-rival", { hasText: "Income 64" }).waitFor();
  await until(() => annLane.player.score > 0);

  await ann.reload();
  await laneOf(ann);
  expect(await seatOf(ann)).toEqual(annSeat);
  annLane.earn("income", 400);
  await ann.mouse.click(...(await onScreen(ann, cannon)));
  await button(ann, /^Upgrade/).click();
  await ann.locator(".td-inspector", { hasText: "Cannon · Tier 2" }).waitFor();
  await ann.keyboard.press("KeyT");
  await until(() => cannon.targeting === "strongest");

  await button(bob, "Surrender").dblclick();
  await ann.locator(".result.win").waitFor();
  await bob.locator(".result.loss").waitFor();
});

it("a phone plays a practice match by touch, in Korean, until a castle falls", async () => {
  const page = await browser.open(harness.url, { phone: true, locale: "ko" });
  const seat = await enter(page, "tower_defense", "연습");
  const lane = await laneOf(page);
  const tap = async (point: Point) => page.touchscreen.tap(...(await onScreen(page, point)));

  await button(page, "대포").tap();
  await tap(freeSpot(lane, 400));
  await page.locator(".td-towers", { hasText: "6/24" }).waitFor();
  await tap({ x: lane.towers[5]!.x + 20, y: lane.towers[5]!.y });
  await button(page, /^판매/).tap();
  await until(() => lane.ledger.refunds === 140);
  await button(page, "보내기: 졸개").tap();
  await until(() => lane.player.income === 64);

  await button(page, "화면 바꾸기").tap();
  await page.locator(".td-theirs.td-large").waitFor();
  await button(page, "궁수").tap();
  await page.locator(".td-own.td-large").waitFor();

  harness.roomOf(seat).match.world.lanes.find((other: Lane) => other !== lane).player.baseHp = 0;
  await inPhase(page, "over");
  await page.locator(".result.win", { hasText: "성이 함락되었습니다" }).waitFor();
});
