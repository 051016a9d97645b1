import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { box, button, expectAccessible, goTo, openApp, openDemo, row, sheet, textOf } from "./browser.ts";

const TALLOW = readFileSync("tests/formats/fixtures/tallow-works.md", "utf8");

it("shows each room beside its source, and keeps a mend through a change to the source", async () => {
  const page = await openApp("#/import");
  await box(page, "The source").fill(TALLOW);
  const hall = row(page, "2. Dipping hall");
  await textOf(hall).toMatch(/3 \(locked door, east\).*3 Goblin.*45 sp.*Dead exit/s);
  await button(hall, "Show 2 in the source").tap();
  const selected = await box(page, "The source").evaluate((box) =>
    box.value.slice(box.selectionStart, box.selectionEnd),
  );
  expect(selected).toMatch(/^### 2\. Dipping hall.*W to 9$/s);
  await expectAccessible(page);

  await button(hall, "Edit 2. Dipping hall").tap();
  await box(sheet(page), "Exits").fill("1 (south)\n3 (locked door, east)\n4 (a chute, one-way)");
  await button(sheet(page), "Done").tap();
  await box(page, "The source").fill(TALLOW.replace("45 sp", "46 sp").replace("# The Tallow Works", "# Wax"));
  await textOf(hall).toMatch(/4 \(one-way, a chute\).*3 Goblin.*46 sp/s);
  await textOf(hall).not.toContain("Dead exit");

  await button(page, "Save 7 entries").tap();
  await page.getByRole("link", { name: "Wax site" }).tap();
  await textOf(hall).toMatch(/playing dice.*a chute.*3 Goblin/s);
});

it("writes a site from nothing, says what is wrong, and follows a new key", async () => {
  const page = await openApp("#/import/mine");
  await button(page, "Site").tap();
  await box(sheet(page), "Name").fill("Barrow");
  await box(sheet(page), "Wandering").fill("In the woods");
  await button(sheet(page), "Done").tap();
  async function addPlace(fields: Record<string, string>): Promise<void> {
    await button(page, "Add a place").tap();
    for (const [label, text] of Object.entries(fields)) await box(sheet(page), label).fill(text);
  }
  await addPlace({ Name: "Porch", Exits: "2 (stuck door)", Monsters: "2 snarks" });
  await textOf(sheet(page)).toMatch(/Dead exit.*Unknown monster/s);
  await expectAccessible(page);
  await page.reload();
  await button(page, "Add a place").tap();
  expect(await box(sheet(page), "Exits").inputValue()).toBe("2 (stuck door)");
  await button(sheet(page), "Done").tap();

  await addPlace({ Key: "1", Name: "Tomb" });
  await button(sheet(page), "Done").tap();
  await textOf(sheet(page)).toMatch(/Porch has the key "1" already/);
  await box(sheet(page), "Key").fill("2");
  await button(sheet(page), "Done").tap();
  await button(page, "Edit 2. Tomb").tap();
  await box(sheet(page), "Key").fill("7");
  await button(sheet(page), "Done").tap();
  await textOf(row(page, "1. Porch")).toContain("7 (stuck door)");

  await button(page, "Edit 7. Tomb").tap();
  await button(sheet(page), "Remove").tap();
  await textOf(sheet(page)).toContain("The ways to it from 1. Porch go with it.");
  await button(sheet(page), "Remove it").tap();
  await textOf(page.getByRole("main")).not.toMatch(/Tomb|stuck/);
});

it("changes a bundled site in play, and the party can walk into the new place", async () => {
  const page = await openDemo();
  await button(page, "Notes and rulings").tap();
  await button(sheet(page), "Add a place").tap();
  await box(sheet(page), "Name").fill("Eel shed");
  await box(sheet(page), "Read aloud").fill("It reeks of eels.");
  await box(sheet(page), "Exits").fill("1 (a back door, trapped)");
  await textOf(sheet(page)).toContain("The players see: a back door.");
  await button(sheet(page), "Done").tap();
  await button(page, /^3\. Eel shed/).tap();
  await textOf(page.getByRole("main")).toContain("It reeks of eels.");
  await button(page, "Notes and rulings").tap();
  await button(sheet(page), "Edit this place").tap();
  await box(sheet(page), "Treasure").fill("12 coins");
  await button(sheet(page), "Done").tap();
  await textOf(page.getByRole("main")).toContain("12 coins");
});

it("keeps a renamed monster in the room that names it, and says so before it is deleted", async () => {
  const page = await openApp("#/import/mine");
  for (const [kind, name] of [
    ["Monster", "Tin crab"],
    ["Site", "Mine"],
  ] as const) {
    await button(page, kind).tap();
    await box(sheet(page), "Name").fill(name);
    if (kind === "Monster") await box(sheet(page), "HD").fill("1");
    await button(sheet(page), "Done").tap();
  }
  await button(page, "Add a place").tap();
  await box(sheet(page), "Monsters").fill("2 tin crabs");
  await button(sheet(page), "Done").tap();
  await textOf(row(page, "1")).toContain("2 Tin crab");
  await goTo(page, "#/library/my-house-rules.tin-crab");
  await page.getByRole("heading", { name: "Tin crab" }).first().waitFor();
  await button(page, "Edit").tap();
  await box(sheet(page), "Name").fill("Ore crab");
  await button(sheet(page), "Done").tap();
  await page.getByRole("heading", { name: "Ore crab" }).first().waitFor();
  await goTo(page, "#/import/mine");
  await button(page, "Delete Ore crab").tap();
  await textOf(sheet(page)).toContain("It is used by Mine");
});

it("lists a way to another site by that site's name", async () => {
  const page = await openApp("#/import");
  await box(page, "The source").fill("# House\n\n1. Yard. A door leads to 2.\n\n2. Kitchen. A door leads to 1.");
  await button(page, "Edit 2. Kitchen").tap();
  await box(sheet(page), "Exits").fill("The Sounding House (tunnel)");
  await button(sheet(page), "Done").tap();
  await textOf(page.getByRole("listitem", { name: "2. Kitchen", exact: true })).toContain(
    "The Sounding House (tunnel)",
  );
});
