import { expect, it } from "vitest";
import { writeCampaign } from "../../src/campaign.ts";
import { table } from "../mechanics/table.ts";
import {
  box,
  button,
  expectAccessible,
  giveFile,
  link,
  openApp,
  row,
  sheet,
  shows,
  textOf,
  typeDice,
} from "./browser.ts";

async function opened(game) {
  const page = await openApp();
  await giveFile(page, "game.json", writeCampaign(game.campaign));
  return page;
}

it("gives a friend a potion, declares an approach and meets a catastrophe", async () => {
  const page = await opened(
    table({ saves: "single" })
      .add("Ada", { gear: ["potion-of-flight"] })
      .add("Bo"),
  );
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await button(page, "Declare an approach").tap();
  await shows(page, /Ada is braced/);
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await button(page, "Use Potion of flight").tap();
  await textOf(sheet(page)).toContain("You fly at a running pace");
  await button(sheet(page), "Bo").tap();
  await expectAccessible(page);
  await button(page, "Use it").tap();
  await shows(page, /Bo: airborne/);
  await page.reload();
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await button(page, "Catastrophe").tap();
  await button(page.getByRole("dialog", { name: "Catastrophe" }), "Catastrophe").tap();
  await shows(page, /Ada (saves|fails the save)/);
});

it("lets a monster cast and use a power", async () => {
  const hero = { manaDice: 2, spells: ["magic-missile"], powers: ["hero.vanish", "hero.hurl"] };
  const page = await opened(table().add("Ada", { hp: 50 }).fight(hero));
  await button(row(page, "Orc 1"), "Cast").tap();
  await button(sheet(page), /^Ada/).tap();
  await shows(page, /Orc 1 casts Magic Missile.*Ada takes/s);
  await button(page, "Hurl skyward").tap();
  expect(await button(page, "Use it").isDisabled()).toBe(true);
  await button(sheet(page), "Ada").tap();
  await button(page, "Use it").tap();
  await shows(page, /Hurl skyward: Ada/);
  await button(page, "Vanish").tap();
  await button(page, "Use it").tap();
  await shows(page, /Orc 1 is invisible/);
});

it("takes a wizard's brain and eats it", async () => {
  const game = table()
    .add("Ada", { class: "magic-user" })
    .fight({ spells: ["the-long-errand"] })
    .set("Orc 1", { hp: 0 });
  const page = await opened(game);
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await button(page, "Take a brain").tap();
  await page.getByRole("dialog", { name: "Take a brain" }).getByRole("textbox").fill("Orc");
  await button(page.getByRole("dialog", { name: "Take a brain" }), "Take a brain").tap();
  await shows(page, /takes the brain/);
  await page.reload();
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await button(page, "Eat Brain of Orc 1").tap();
  await shows(page, /learns The Long Errand/);
});

it("writes a rule for a flaming sword from the sheet, and the sword then burns", async () => {
  const page = await opened(table().add("Ada", { attack: 50 }).fight({ hp: "500" }));
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await box(sheet(page), "An item").fill("Sword +1: flaming");
  await button(sheet(page), "Add").tap();
  await link(sheet(page), "Write a rule").tap();
  await button(page, "Save").tap();
  await shows(page, /Sword \+1 \(flaming\): 1d8\+1, \+1 to hit, Flaming/);
  await button(page, "My dice").tap();
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await button(sheet(page), /^Sword \+1/).tap();
  await button(sheet(page), /^Orc 1/).tap();
  await typeDice(page, 15, 2, 4);
  await shows(page, /Flaming: Orc 1 takes 4/);
});

it("throws a bomb of the referee's own, and summons with no target to pick", async () => {
  const pack =
    "## Firepot\n- item: firepot\n- damage: 5\n- radius: 10\n\n## Whistle\n- spell: whistle\n- level: 1\n- summons: Hound\n- summon-hp: 4\n";
  const ada = { class: "magic-user", gear: ["firepot"], spells: ["whistle"] };
  const page = await opened(table({ magic: "at-will" }, pack).add("Ada", ada).fight());
  await button(row(page, "Ada"), "Cast").tap();
  await sheet(page).getByText("Whistle", { exact: true }).first().tap();
  await button(sheet(page), /^Cast/).tap();
  await shows(page, /Hound 1 is summoned/);
  await button(row(page, "Ada"), /^Ada/).first().tap();
  await button(page, "Use Firepot").tap();
  await button(sheet(page), "Orc 1").tap();
  await button(page, "Use it").tap();
  await shows(page, /Ada lets fly: Firepot.*Orc 1 takes 5/s);
});
