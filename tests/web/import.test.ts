import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { box, button, expectAccessible, openApp, row, sheet, textOf } from "./browser.ts";

const CHART = "## Experience\n\n| Level | XP |\n|-|-|\n| 1 | 0 |\n| 2 | 900 |";
const NESTED = "# Deep Places\n\nMet (d2)\n1. Beast\n   1. Wolf\n   2. Bear\n2. Man";

it("lists what it left out, and shows where that is, even when nothing else was found", async () => {
  const page = await openApp("#/import");
  const main = page.getByRole("main");
  await box(page, "The source").fill(CHART);
  await textOf(main).toMatch(/Nothing here could be imported.*Experience\s+lines 3-6: a chart/s);
  await button(row(page, "Experience"), "Show it in the source").tap();
  expect(
    await box(page, "The source").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toMatch(/^\| Level.*900 \|$/s);
  await box(page, "The source").fill(`${NESTED}\n\n${CHART}`);
  await textOf(main).toMatch(/Found 2 tables.*Left out: 1.*lines 11-14/s);
  await expectAccessible(page);
});

it("shows and reads a file in Windows-1252", async () => {
  const page = await openApp("#/import");
  const buffer = Buffer.from("d2,Cr\xe8mes\r\n1,Br\xfbl\xe9e\r\n2,King\x92s\r\n", "latin1");
  await page.locator("input[type=file]").first().setInputFiles({ name: "sweets.csv", mimeType: "text/csv", buffer });
  await textOf(page.getByRole("main")).toMatch(/Found 1 table.*Crèmes/s);
  expect(await box(page, "The source").inputValue()).toContain("King’s");
});

it("exports nested tables as a Foundry module", async () => {
  const page = await openApp("#/import");
  await box(page, "The source").fill(NESTED);
  await button(page, "Save 2 entries").tap();
  await button(page, /^Export/).tap();
  const [download] = await Promise.all([page.waitForEvent("download"), button(sheet(page), /foundry/i).tap()]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual(
    expect.arrayContaining(["deep-places/module.json", "deep-places/packs/tables/CURRENT", "deep-places/met.json"]),
  );
  await textOf(sheet(page)).toContain("Data/modules/deep-places");
});

it("asks beside a monster what its armor means, until it is mended", async () => {
  const page = await openApp("#/import");
  await box(page, "The source").fill("Bog man\nHD: 2\nArmour: 9\nAttack: club 1d6");
  await textOf(row(page, "Bog man")).toContain("Is its armor of 9 an armor class");
  await button(row(page, "Bog man"), "Mend").tap();
  await box(sheet(page), "AC").fill("9");
  await textOf(sheet(page)).toContain("If it counts down, write 9 [10].");
  await box(sheet(page), "AC").fill("9 [10]");
  await button(sheet(page), "Done").tap();
  await textOf(page.getByRole("main")).toMatch(/^(?!.*armor of 9).*Mended\./s);
});
