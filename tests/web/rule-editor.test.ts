import { expect, it } from "vitest";
import { EXAMPLES } from "../../src/web/editor/examples.ts";
import {
  box,
  button,
  expectAccessible,
  goTo,
  keptOffline,
  link,
  openApp,
  sheet,
  shows,
  tapAtPace,
  textOf,
  typeDice,
} from "./browser.ts";
import { charted, importPack, retype, statements, tableOf, typedLines, writeRule } from "./rules.ts";

const main = (page) => textOf(page.getByRole("main"));
const mistakes = (page) => page.getByRole("status", { name: "Mistakes" });

it("writes a rule from an empty start, mends it, rolls it, saves it once, renames it and deletes it", async () => {
  const page = await openApp();
  await link(page, "Write a rule").tap();
  await box(page, "Inputs").fill("d6 = 2");
  await main(page).toContain("d6 reads as dice");
  await box(page, "Inputs").fill("bonus = 1");
  await writeRule(page, "Shove", "feet", "if 1d4 + bonos > 3\n  feet = 5");
  await textOf(mistakes(page)).toMatch(/Line 1, column 10: .*bonus/);
  expect(await page.locator(".cm-lintRange-error").allTextContents()).toEqual(["bonos"]);
  await expectAccessible(page);
  await button(page, "Save").tap();
  await shows(page, /Line 1, column 10/);

  await mistakes(page).getByRole("button").tap();
  for (const key of ["Control+Delete", ..."bonus"]) await page.keyboard.press(key);
  await charted(page).toBe("0 50% 5 50%");
  await button(page, "More Bonus").tap();
  await charted(page).toBe("0 25% 5 75%");
  await page.reload();
  await charted(page).toBe("0 25% 5 75%");
  await button(page, "My dice").tap();
  await button(page, "Roll").tap();
  await typeDice(page, 2);
  await shows(page, /Shove feet: 5/);

  await tapAtPace(button(page, "Save"), 2, 100);
  await page.waitForURL(/library\/my-house-rules.shove$/);
  await link(page, "Edit").tap();
  await box(page, "Name").fill("Barge");
  await button(page, "Save").tap();
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Barge");
  await page.waitForURL(/library/);
  await goTo(page, "#/import/mine");
  await textOf(page.locator("main ul")).toMatch(/^Barge\s+rule$/i);
  await link(page, /^Barge/).tap();
  await button(page, "Delete").tap();
  await button(sheet(page), "Delete").tap();
  await page.waitForURL(/shelf=rule/);
  await link(page, "Write a rule").tap();
  expect(await box(page, "Name").inputValue()).toBe("");
});

it("has examples that all run and have odds, and asks before one replaces what is typed", async () => {
  const page = await openApp("#/write");
  for (const { name } of EXAMPLES) {
    if (!(await button(page, name).isVisible())) await page.getByText("Start from an example").tap();
    await button(page, name).tap();
    await expect
      .poll(() => page.locator("[aria-busy=false] thead").allTextContents())
      .toEqual([expect.stringMatching(`${name}.*(exact|truncated)`)]);
  }
  await box(page, "Name").fill("Mine");
  await button(page, "Force a door").tap();
  await button(page, "Cancel").tap();
  expect(await box(page, "Name").inputValue()).toBe("Mine");
  await button(page, "Drop the draft").tap();
  await button(page, "Drop it").tap();
  expect(await statements(page).locator(".cm-placeholder").count()).toBe(1);
});

it("completes ids, fields, names and functions, and has a phone's missing keys above its keyboard", async () => {
  const page = await openApp();
  await importPack(page, tableOf("Fen Treasure", "fen.treasure", "Mud {gold=1}", "A torc {gold=50}"));
  await goTo(page, "#/write");
  await box(page, "Results").fill("takings");
  await page.setViewportSize({ width: 360, height: 400 });
  await statements(page).tap();
  const pick = async (typed, name) => {
    await page.keyboard.type(typed);
    // The list from an earlier key stays in sight, and takes no tap, until the one for the last key is ready.
    const ready = page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)");
    await ready.getByRole("option", { name }).first().tap();
  };
  await page.keyboard.type("row ");
  for (const name of ["Equals", "Call a table or a rule"]) await button(page, name).tap();
  await pick("fen tr", /^Fen Treasure/);
  await page.keyboard.type("\nif ");
  await pick("row.g", "gold");
  await page.keyboard.type(" > 1\n");
  await pick("tak", "takings");
  await pick(" = ab", /^abs/);
  await page.keyboard.type("-2");
  await page.keyboard.press("End");
  await page.keyboard.type(" # enough to run off the edge of a phone\nsay ");
  await expect.poll(() => page.locator(".cm-scroller").evaluate(({ scrollLeft }) => scrollLeft)).toBe(0);
  for (const name of ["Quotes", "Outdent"]) await button(page, name).tap();
  await page.keyboard.type("a/b");
  expect(await typedLines(page)).toEqual([
    "row =[[fen.treasure]]",
    "if row.gold > 1",
    "  takings = abs(-2) # enough to run off the edge of a phone",
    'say "a/b"',
  ]);
  expect(await page.locator("[part=keyword]").allTextContents()).toEqual(["if", "say"]);
  const keys = await page.getByRole("group", { name: "Keys" }).boundingBox();
  expect(keys.y + keys.height).toBeLessThanOrEqual(400);
  for (const name of ["autocapitalize", "autocorrect"]) expect(await statements(page).getAttribute(name)).toBe("off");
  await charted(page).toBe("0 50% 2 50%");
});

it("knows a campaign's names, fields and effects once a rule has an event", async () => {
  const page = await openApp("#/write");
  await page.getByText("When it acts").tap();
  await button(page, "hit").tap();
  await statements(page).tap();
  for (const typed of ["hur", " targ", ", attacker.lev"]) {
    await page.keyboard.type(typed);
    await page.getByRole("listbox").getByRole("option").first().waitFor();
    await page.keyboard.press("Tab");
  }
  expect(await typedLines(page)).toEqual(["hurt target, attacker.level"]);
  await box(page, "Name").fill("Heavy hands");
  await button(page, "Save").tap();
  await main(page).toMatch(/When\s+hit\s+hurt target/i);
});

it("stops a rule that runs on, and charts only what was typed last", async () => {
  const page = await openApp("#/write");
  await writeRule(page, "Endless", "n", "while n >= 0\n  n += 1");
  await textOf(page.getByRole("main").getByRole("alert")).toMatch(/line \d, column \d/);
  await button(page, "Roll").tap();
  await shows(page, /runs on/);
  await retype(page, "repeat 300\n  n = mod(n * 1d100 + 1d100, 99991)");
  await page.waitForTimeout(500);
  await retype(page, "n = 1d2");
  await charted(page).toBe("1 50% 2 50%");
});

it("loads the editor only when it is opened, and has it offline", async () => {
  const page = await openApp("#/library");
  const scripts = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect((await scripts()).join()).not.toContain("editor-screen");
  await keptOffline(page);
  await page.context().setOffline(true);
  await page.reload();
  await link(page, "Write a rule").tap();
  await writeRule(page, "Coin", "n", "n = 1d2");
  await charted(page).toBe("1 50% 2 50%");
  expect((await scripts()).join()).toContain("editor-screen");
});

it("picks a link for a row, and keeps a link by name working when its table is renamed", async () => {
  const page = await openApp();
  const pack =
    tableOf("Fen Treasure", "fen.treasure", "A torc", "A torc") +
    tableOf("Bog", "fen.bog", "[[Fen Treasure]]", "Under it,");
  await importPack(page, pack);
  await button(page, "Edit Bog").tap();
  await button(page, "Add a link to row 2").tap();
  await box(page, "A table, a rule or any entry").fill("fen treas");
  await expectAccessible(page);
  await button(sheet(page), /^Fen Treasure/).tap();
  expect(await box(page, "Text of row 2").inputValue()).toBe("Under it, [[fen.treasure]]");
  await expectAccessible(page);
  await button(page, "Done").tap();
  await button(page, "Edit Fen Treasure").tap();
  await box(page, "Name").fill("Hoard");
  await button(page, "Done").tap();
  await button(page, "Edit Hoard").waitFor();
  await goTo(page, "#/library/fen.bog");
  await button(page, "My dice").tap();
  await button(page, "Roll").tap();
  await typeDice(page, 1, 1);
  await shows(page, /Bog A torc/);
});

it("points out a comparison that can never hold, and saves the rule all the same", async () => {
  const page = await openApp();
  await link(page, "Write a rule").tap();
  await writeRule(page, "Delve", "deep", 'deep = party.place = "dungeon"');
  await textOf(mistakes(page)).toMatch(/Line 1, column 22: these are never equal: .*town, wilds, underground/);
  await button(page, "Save").tap();
  await page.waitForURL(/library\/my-house-rules.delve$/);
});
