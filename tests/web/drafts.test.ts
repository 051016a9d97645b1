import { expect, it } from "vitest";
import { DESKTOP } from "../../scripts/chromium.ts";
import { box, button, downloaded, goTo, link, openApp, openDemo, sheet, shows, textOf } from "./browser.ts";

const typedIn = (page, label) => expect.poll(() => box(page, label).inputValue());
const isOpen = (page) => sheet(page).isVisible();

it("keeps an editor open through a click outside, and its draft through Escape and a reload", async () => {
  const page = await openApp("#/import/mine", DESKTOP);
  await button(page, "Monster").click();
  await box(page, "Name").fill("Bog Wight");
  await box(page, "Attacks").fill("Claw 1d6 sharp");
  await page.mouse.click(5, 400);
  expect(await isOpen(page)).toBe(true);
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Hazard").click();
  await typedIn(page, "Name").toBe("");
  await page.mouse.click(5, 400);
  await button(page, "Monster").click();
  await typedIn(page, "Attacks").toBe("Claw 1d6 sharp");
  await button(page, "Done").click();
  await link(page, /^Bog Wight/).waitFor();
  await button(page, "Monster").click();
  await typedIn(page, "Name").toBe("");
});

it("closes a sheet at Back on the first page visited, and keeps its draft", async () => {
  const page = await openApp("#/import/mine");
  const address = page.url();
  await button(page, "Monster").tap();
  await box(page, "Name").fill("Bog Wight");
  await page.goBack();
  await sheet(page).waitFor({ state: "detached" });
  expect(page.url()).toBe(address);
  await button(page, "Monster").tap();
  await typedIn(page, "Name").toBe("Bog Wight");
});

it("goes to the page before at one Back, however many sheets have been opened and closed", async () => {
  const page = await openApp("#/settings");
  await goTo(page, "#/import/mine");
  for (const kind of ["Monster", "Hazard"]) {
    await button(page, kind).tap();
    await button(page, "Close").tap();
  }
  await page.evaluate(() => history.back());
  await page.waitForURL(/#\/settings$/);
});

it("stays open when a selection is dragged past its edge, and starts afresh when asked", async () => {
  const page = await openApp("#/import/mine", DESKTOP);
  await button(page, "Monster").click();
  await box(page, "HD").hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  expect(await isOpen(page)).toBe(true);
  await box(page, "Name").fill("A false start");
  await button(page, "Close").click();
  await button(page, "Monster").click();
  await button(page, "Start afresh").click();
  await typedIn(page, "Name").toBe("");
});

it("keeps what is typed in each sheet and box through a reload", async () => {
  const page = await openDemo();
  const places = [
    ["#/play", "Add", "Name"],
    ["#/play", "Share treasure", "Obols"],
    ["#/play", "Rest", "Or for"],
    ["#/play", "New fight", "Name of the encounter"],
    ["#/play", /^Heinrich/, "An item"],
    ["#/play", /^Heinrich/, "How much"],
    ["#/play", "Search", "Dice, or the name of anything"],
    ["#/play/prepare", "Haunt", "Name"],
    ["#/play/journal", undefined, "Find in the journal"],
    ["#/play/campaign", "New campaign", "Name"],
    ["#/library", undefined, "Filter by name"],
    ["#/library/cave.passage", undefined, "How many"],
    ["#/library/gralei-piker", "Send to a fight", "Name of the encounter"],
  ];
  for (const [at, [hash, opener, label]] of places.entries()) {
    await goTo(page, hash);
    if (opener) await button(page, opener).first().tap();
    await box(page, label).fill(`1${at}`);
    await page.reload();
    if (opener) await button(page, opener).first().tap();
    await typedIn(page, label).toBe(`1${at}`);
    await page.keyboard.press("Escape");
  }
});

it("keeps chosen targets until play moves on", async () => {
  const page = await openDemo();
  const isChosen = async () => {
    await button(page, "Area damage").tap();
    const pressed = await button(sheet(page), "Heinrich").getAttribute("aria-pressed");
    await button(page, "Close").tap();
    return pressed;
  };
  await button(page, /^Start Ambush/).tap();
  await button(page, "Area damage").tap();
  await button(sheet(page), "Heinrich").tap();
  await page.touchscreen.tap(180, 5);
  expect(await isChosen()).toBe("true");
  await button(page, "Next round").tap();
  await shows(page, /Round 2/);
  expect(await isChosen()).toBe("false");
});

it("keeps the dice that have been entered through a stray tap", async () => {
  const page = await openApp();
  for (const name of ["My dice", "3d6", "4"]) await button(page, name).tap();
  await page.touchscreen.tap(180, 5);
  for (const face of "26") await button(page, face).tap();
  await shows(page, /^12/);
});

it("keeps a half-written note and its secrecy, for its own campaign, and crosses the eye only while secret", async () => {
  const page = await openDemo();
  const secrecy = button(page, "Keep it from the players");
  const isCrossed = async () => (await secrecy.locator(".lucide-eye-off").count()) === 1;
  expect(await isCrossed()).toBe(false);
  await secrecy.tap();
  await box(page, "A note for the journal").fill("Odafin lies");
  await link(page, "Prepare").tap();
  await link(page, "Journal").tap();
  await page.reload();
  await typedIn(page, "A note for the journal").toBe("Odafin lies");
  expect(await isCrossed()).toBe(true);
  await button(page, "Write").tap();
  await typedIn(page, "A note for the journal").toBe("");
  expect(await downloaded(page, () => button(page, "Players' report").tap())).not.toContain("Odafin lies");

  await box(page, "A note for the journal").fill("For this group alone");
  await link(page, "Campaign").tap();
  for (const name of ["New campaign", "Begin"]) await button(page, name).tap();
  await textOf(page.getByRole("heading", { level: 1 })).toBe("A new campaign");
  await typedIn(page, "A note for the journal").toBe("");
});

it("keeps the keyboard within a sheet, closes only the top one with Escape, and gives the focus back", async () => {
  const page = await openDemo();
  const focused = () => page.evaluate(() => document.activeElement.closest("dialog")?.querySelector("h2").textContent);
  for (const name of [/^Start Ambush/, "My dice"]) await button(page, name).tap();
  await button(page, "Area damage").press("Enter");
  await box(sheet(page), "Damage").fill("1d6");
  for (const key of [...Array(30).fill("Tab"), ...Array(30).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    expect(await focused()).toBe("Area damage");
  }
  await button(sheet(page), "Heinrich").tap();
  await button(page, "Deal it").tap();
  await button(page, "Roll the rest").waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.getByRole("dialog").count()).toBe(1);
  expect(await focused()).toBe("Area damage");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe("Area damage");
});
