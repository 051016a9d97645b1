import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { box, button, expectAccessible, goTo, link, openApp, row, sheet, textOf } from "./browser.ts";

it("takes a monster from a book's line, and shows and edits all of it", async () => {
  const page = await openApp("#/import/mine");
  await button(page, "Monster").tap();
  await box(page, "Paste a stat block").fill("Bog ape");
  await textOf(sheet(page)).toContain("It needs Hit Dice or hit points");
  await box(page, "Paste a stat block").fill(
    "Bog ape: AC 6 [13], HD 4+1, Att 2 × claw (1d4), MV 120', SV D10 W11 P12 B13 S14, ML 8, XP 125, NA 1d6, TT C",
  );
  await button(page, "Fill in the form").tap();
  expect(await box(page, "HD").inputValue()).toBe("4+1");
  await box(page, "Attacks").fill("Claw 1d6, Bite 1d10 + poison");
  await box(page, "XP").fill("1,200");
  await box(page, "Attack bonus").fill("+4");
  await expectAccessible(page);
  await button(page, "Done").tap();
  await link(page, /^Bog ape/).tap();
  const block = page.locator(".stat-block");
  await textOf(block).toContain("HD 4+1 · AC 6 [13] · Attack +4 · Morale 8 · XP 1,200");
  await textOf(block).toMatch(
    /Claw \(1d6\) and Bite \(1d10, poison\).*death 10, wands 11.*Movement: 120'.*appearing: 1d6.*Treasure: C/s,
  );
  await button(page, "Edit").tap();
  await box(page, "HD").fill("1/2");
  await button(page, "Done").tap();
  await textOf(block).toContain("HD 1/2 · AC 6 [13]");
});

it("imports a folder of notes, and says what it could not read and where", async () => {
  const folder = join(mkdtempSync(join(tmpdir(), "houserule-")), "Vault");
  onTestFinished(() => rmSync(join(folder, ".."), { recursive: true }));
  mkdirSync(join(folder, "Beasts"), { recursive: true });
  writeFileSync(join(folder, "Beasts/Puffball.md"), "HD 1/2, AC 10, ML 12");
  writeFileSync(join(folder, "Beasts/Shade.md"), "AC 14\nAttacks: touch (1d4)\nMorale: 9");
  writeFileSync(
    join(folder, "Spells.md"),
    "Knit\nCleric 1\nRange: touch\nDuration: instant\nIt heals 1d6+1 hit points.",
  );
  const page = await openApp("#/import");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a folder").tap()]);
  await chooser.setFiles(folder);
  await textOf(row(page, "Knit")).toContain("level 1, heals 1d6+1");
  await textOf(page.getByRole("main")).toMatch(
    /Puffball.*It has no attack.*Beasts\/Shade.md, lines 1-3: it has no Hit Dice/s,
  );
  await button(page, "Save 2 entries").tap();
  await link(page, /^Puffball/).tap();
  await textOf(page.locator(".stat-block")).toContain("It has no attack.");
  await goTo(page, "#/library/vault.knit");
  await textOf(page.getByRole("main")).toMatch(/Cleric 1.*Heals\s+1d6\+1/is);
});
