import { expect, it } from "vitest";
import { demoCampaign, newCampaign, perform, writeCampaign } from "../../src/campaign.ts";
import { box, button, choose, giveFile, goTo, openApp, shows } from "./browser.ts";

it("shows figures only beside the encounter, modules and party that they are of", async () => {
  const page = await openApp();
  const campaign = perform(demoCampaign(), "encounter.add", { monster: "gralei-piker", encounter: "Sentry" });
  await giveFile(page, "game.json", writeCampaign(perform(campaign, "rest", { length: 1, unit: "hour" }, { seed: 1 })));
  await page.getByRole("banner").getByText(/Day/).waitFor();
  await goTo(page, "#/odds/fight");
  const figures = page.getByRole("table");
  const progress = page.getByRole("progressbar");
  await page.getByText("Compare with other modules").tap();
  await choose(page, "2000");
  const changes = [
    () => box(page, "Encounter").selectOption("Ambush"),
    () => choose(page, "Endurance"),
    () => button(page, "Undo").tap(),
  ];
  await box(page, "Encounter").selectOption("Sentry");
  for (const change of changes) {
    await button(page, "Simulate").tap();
    await figures.waitFor();
    await progress.waitFor({ state: "detached" });
    await shows(page, new RegExp(`Simulated ${await box(page, "Encounter").inputValue()}`));
    const edges = await figures.evaluate((table: HTMLTableElement) =>
      Array.from(table.rows, ({ cells }) => cells[0].getBoundingClientRect().right),
    );
    expect(new Set(edges).size).toBe(1);
    await change();
    await figures.waitFor({ state: "detached" });
  }

  await choose(page, "200000");
  await button(page, "Simulate").tap();
  await figures.waitFor();
  await box(page, "Encounter").selectOption("Sentry");
  expect([await figures.count(), await progress.count()]).toEqual([0, 0]);
});

it("compares a rule that the game starts with against the fight without it", async () => {
  const page = await openApp();
  const made = perform(newCampaign("Fen"), "character.add", { name: "Ada", class: "fighter" }, { seed: 1 });
  await giveFile(page, "game.json", writeCampaign(perform(made, "encounter.add", { monster: "bandit" }, { seed: 1 })));
  await page.getByRole("banner").getByText(/Day/).waitFor();
  await goTo(page, "#/odds/fight");
  const rules = box(page, "Compare a house rule on and off");
  await rules.selectOption("base.ability-bonuses");
  expect(await rules.innerText()).not.toContain("Weather");
  await button(page, "Simulate").tap();
  await page.getByRole("columnheader", { name: "Abilities in a fight off" }).waitFor();
});
