import { expect, it } from "vitest";
import { writeCampaign } from "../../src/campaign.ts";
import { tableFor } from "../mechanics/table.ts";
import { box, button, giveFile, goTo, openApp, row, sheet, shows, textOf } from "./browser.ts";

async function opened(table) {
  const page = await openApp();
  await giveFile(page, "game.json", writeCampaign(table.campaign));
  await button(page, "Next round").waitFor();
  await page.reload();
  return page;
}

it("starts without the other games, and fetches them for a new campaign", async () => {
  const page = await openApp();
  await button(page, "Play the demo").waitFor();
  const scripts = await page.evaluate(() =>
    Promise.all(performance.getEntriesByType("resource").map(async ({ name }) => (await fetch(name)).text())),
  );
  expect(scripts.join()).not.toMatch(/classic\.ghoul|odd\.fatigue/);

  await button(page, /new campaign/i).tap();
  await sheet(page).getByRole("combobox", { name: "Game" }).selectOption("odd");
  await textOf(sheet(page).getByRole("combobox", { name: "Start from" })).not.toContain("Remixes");
  await button(sheet(page), "Begin").tap();
  await sheet(page).waitFor({ state: "detached" });
  await goTo(page, "#/library/classic.ghoul");
  await textOf(page.getByRole("main")).toContain("grave-robber");
});

it.each(["classic", "base"])("opens a campaign of %s with a troll that heals", async (game) => {
  const page = await opened(tableFor(game).add("Ada").fight("troll").set("Troll 1", { "max-hp": 30, hp: 10 }));
  await button(page, "Next round").tap();
  await shows(page, /Troll 1 heals 3/);
  await textOf(row(page, "Troll 1")).toContain("13/30");
});

it("offers a cleric only the spells that are in mind", async () => {
  const page = await opened(tableFor("classic").add("Ivo", { class: "cleric", level: 3 }).fight("orc"));
  await button(page, "Cast").first().tap();
  await textOf(sheet(page).getByRole("group", { name: "Spell" })).toMatch(
    /^Spell\s+Cure Light Wounds\s+Protection from Evil$/i,
  );
});

it("casts from a spellbook in a fight, for a Fatigue", async () => {
  const page = await opened(
    tableFor("odd")
      .add("Ada", { class: "wanderer", gear: ["Book of Fade"] })
      .fight("wolf"),
  );
  await button(page, "Fade").first().tap();
  await button(sheet(page), "Use it").tap();
  await shows(page, /Ada is invisible.*Ada gains Fatigue/s);
});

it("shows no Hit Dice in a game that has none, even for another game's monster", async () => {
  const page = await opened(tableFor("odd").add("Ada", { class: "wanderer" }).fight("wolf", "classic.goblin"));
  await textOf(row(page, "Wolf 1")).not.toContain("HD");
  await button(row(page, "Goblin 1"), /^Goblin 1/).tap();
  await textOf(sheet(page)).toContain("Number appearing");
  await textOf(sheet(page)).not.toContain("HD");
});

it("offers each game's Fighter by name for a class to extend", async () => {
  const page = await openApp("#/import/mine");
  for (const [kind, name, label] of [
    ["Class", "Reeve", "Classic: Fighter"],
    ["Game", "Shires", "Classic"],
  ]) {
    await button(page, kind).tap();
    await box(sheet(page), "Name").fill(name);
    await sheet(page).getByRole("combobox", { name: "Extends" }).selectOption({ label });
    await button(sheet(page), "Done").tap();
    await sheet(page).waitFor({ state: "detached" });
  }
  await goTo(page, "#/play");
  await button(page, /new campaign/i).tap();
  await sheet(page).getByRole("combobox", { name: "Game" }).selectOption({ label: "Shires" });
  await button(sheet(page), "Begin").tap();
  await button(page, "From paper").tap();
  await box(sheet(page), "Name").fill("Osk");
  await box(sheet(page), "Class").fill("Reeve");
  await button(page, "Join the party").tap();
  await button(row(page, "Osk"), /^Osk/).tap();
  // The base game's Fighter would have 17.
  await expect.poll(() => box(sheet(page), "thac0").inputValue()).toBe("19");
});
