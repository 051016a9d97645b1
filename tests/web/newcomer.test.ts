// Follows docs/first-evening.md, with the party and the dungeon that the page gives.
import { readFileSync } from "node:fs";
import { lexer } from "marked";
import { expect, it } from "vitest";
import { box, button, exported, link, openApp, row, sheet, shows, textOf, typeDice } from "./browser.ts";

const PAGE = readFileSync("docs/first-evening.md", "utf8");
const blocks = lexer(PAGE);
const party = blocks.find(({ header }) => header?.[0].text === "Name");
const dungeon = blocks.find(({ lang }) => lang?.startsWith("markdown")).text;

it("takes a newcomer from nothing to their own party in their own dungeon", async () => {
  const page = await openApp();
  /** Only what the page tells them to tap. */
  function tap(label) {
    expect(PAGE).toContain(`**${label}**`);
    return page
      .getByRole("button", { name: new RegExp(`^${label}`) })
      .first()
      .tap();
  }

  await tap("New campaign");
  await sheet(page).getByRole("combobox", { name: "Game" }).selectOption("classic");
  await tap("Begin");
  for (const cells of party.rows) {
    await tap("From paper");
    for (const [at, { text }] of cells.entries()) await box(sheet(page), party.header[at].text).fill(text);
    await tap("Join the party");
    await row(page, cells[0].text).waitFor();
  }

  await link(page, "Import").tap();
  await box(page, "The source").fill(dungeon);
  await tap("Save");
  await page.waitForURL(/mine/);
  await link(page, "Play").tap();
  await tap("Go to a site");
  await button(sheet(page), /^The Heron Barrow/).tap();
  await tap("No light");
  await shows(page, /Wren lights a torch/);
  await tap("2. Hall of Nets");
  await shows(page, /comes to Hall of Nets/);
  await tap("My dice");
  await tap("Fight");
  await page.getByRole("dialog", { name: "Fight the monsters of this place" }).waitFor();
  await typeDice(page, 6, 1);
  await textOf(page.getByRole("main")).toMatch(/round 1.*squabble over 120 gp/s);

  // THAC0 19 and STR 13 hit AC 7 on an 11. Tam, with STR 8, needs a 13 and does 1 less.
  for (const [imp, faces] of [
    ["Mud imp 1", [11, 2]],
    ["Mud imp 2", [13, 4]],
  ]) {
    await button(page, "Take the turn with an attack").tap();
    await button(sheet(page), imp).tap();
    await typeDice(page, ...faces);
    await shows(page, new RegExp(`${imp} is dead`));
  }
  await tap("End the fight");
  await tap("Share them out");
  await tap("Take");
  await shows(page, /Each gains 60 gp/);

  await link(page, "Journal").tap();
  await link(page, "Recap").tap();
  await textOf(page.locator("body")).toMatch(/Hall of Nets.*Mud imp.*120/s);
  // Half of 10 XP and of 120 gp, and a fighter with STR 13 earns 5% more.
  expect(JSON.parse(await exported(page)).state.characters).toMatchObject([
    { purse: 60, xp: 68 },
    { purse: 60, xp: 65 },
  ]);
});
