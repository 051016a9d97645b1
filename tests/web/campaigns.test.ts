import { expect, it } from "vitest";
import { readCampaign } from "../../src/campaign.ts";
import {
  box,
  button,
  downloaded,
  expectAccessible,
  exported,
  goTo,
  lastResult,
  link,
  openDemo,
  sheet,
  shows,
  textOf,
} from "./browser.ts";

const DEMO = "Orogoro and Diamonds";
const MINUTE = 60_000;

const title = (page) => textOf(page.getByRole("heading", { level: 1 }));
async function note(page, text) {
  await goTo(page, "#/play");
  await box(page, "A note for the journal").fill(text);
  await button(page, "Write").tap();
  await shows(page, new RegExp(text));
}
async function begin(page, name) {
  await link(page, "Campaign").tap();
  await button(page, "New campaign").tap();
  await box(sheet(page), "Name").fill(name);
  await button(page, "Begin").tap();
  await title(page).toBe(name);
}
async function switchTo(page, name) {
  await link(page, "Campaign").tap();
  await button(page, new RegExp(`^${name} Played`)).tap();
  await title(page).toBe(name);
}
const reminders = (page) => button(page, "Back up now").count();

it("reopens the campaign that was switched to: each tab its own, and a new tab the last", async () => {
  const page = await openDemo();
  await begin(page, "Tuesdays");
  expect(await page.locator("body").innerText()).not.toContain("Four travellers");
  await switchTo(page, DEMO);
  await page.reload();
  await title(page).toBe(DEMO);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await title(other).toBe(DEMO);
  await switchTo(other, "Tuesdays");
  await note(other, "Played later");
  await page.reload();
  await title(page).toBe(DEMO);
});

it("renames a campaign in its title, the list and its file, until Undo", async () => {
  const page = await openDemo();
  await link(page, "Campaign").tap();
  await box(page, "A new name for the campaign").fill("The <b>Fen</b>");
  await button(page, "Rename").tap();
  await button(page, "Delete The <b>Fen</b>").waitFor();
  await page.reload();
  await title(page).toBe("The <b>Fen</b>");
  expect(readCampaign(await exported(page)).state.name).toBe("The <b>Fen</b>");
  await button(page, "Undo").tap();
  await title(page).toBe(DEMO);
});

it("warns before deleting play that is in no export, and offers the export", async () => {
  const page = await openDemo();
  const warns = async () => {
    await link(page, "Campaign").tap();
    await button(page, `Delete ${DEMO}`).tap();
    const words = await sheet(page).innerText();
    await button(page, "Cancel").tap();
    return words.includes("play that is in no export");
  };
  await note(page, "First");
  expect(await warns()).toBe(true);
  await exported(page);
  await textOf(page.getByRole("main")).toContain("Last backed up");
  expect(await warns()).toBe(false);
  await button(page, "Undo").tap();
  await shows(page, /Undone/);
  expect(await warns()).toBe(true);

  await note(page, "Second");
  await begin(page, "Tuesdays");
  expect(await warns()).toBe(true);
  await button(page, `Delete ${DEMO}`).tap();
  await button(page, "Delete anyway").waitFor();
  await expectAccessible(page);
  expect(await downloaded(page, () => button(page, "Export it first").tap())).toContain("Second");
  await sheet(page).waitFor({ state: "detached" });
  expect(await warns()).toBe(false);
  await title(page).toBe("Tuesdays");
});

it("gives the reason for a backup, and the file, when the referee stops for the day", async () => {
  const page = await openDemo();
  await note(page, "The end");
  await button(page, "Stop for today").tap();
  await textOf(sheet(page)).toMatch(/Never backed up.*Safari deletes .* after seven days without a visit/s);
  expect(await downloaded(page, () => button(page, "Export the campaign").tap())).toContain("The end");
  await textOf(sheet(page)).toContain("Last backed up");
});

it("reminds of a backup once play has gone quiet, and on the next visit, until there is one", async () => {
  const page = await openDemo();
  await page.clock.install();
  await page.clock.fastForward(60 * MINUTE);
  await note(page, "First");
  await page.clock.fastForward(15 * MINUTE);
  await note(page, "Second");
  await page.clock.fastForward(15 * MINUTE);
  expect(await reminders(page)).toBe(0);
  await page.clock.fastForward(6 * MINUTE);
  await shows(page, /Safari deletes .* after seven days/);
  await page.reload();
  expect(await downloaded(page, () => button(page, "Back up now").tap())).toContain("Second");
  await textOf(page.getByRole("main")).toContain("Last backed up");
  await page.clock.fastForward(60 * MINUTE);
  await page.reload();
  await shows(page, /Second/);
  expect(await reminders(page)).toBe(0);
});

it("reminds of a backup after two hours of unbroken play, and takes no for an answer", async () => {
  const page = await openDemo();
  await page.clock.install();
  for (let turn = 1; turn <= 7; turn++) {
    await note(page, `Turn ${turn}`);
    expect(await reminders(page)).toBe(0);
    await page.clock.fastForward(18 * MINUTE);
  }
  await shows(page, /only in this browser/);
  await button(lastResult(page), "Dismiss").tap();
  await note(page, "One more");
  expect(await reminders(page)).toBe(0);
});
