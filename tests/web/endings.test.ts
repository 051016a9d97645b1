import { expect, it } from "vitest";
import { writeCampaign } from "../../src/campaign.ts";
import { table } from "../mechanics/table.ts";
import { box, button, expectAccessible, giveFile, goTo, openApp, row, sheet, shows, textOf } from "./browser.ts";

async function opened(game) {
  const page = await openApp();
  await giveFile(page, "game.json", writeCampaign(game.campaign));
  // The status bar is fetched apart from the table, and moves all that is under it as it comes.
  await page.getByRole("banner").getByRole("list", { name: "The party" }).waitFor();
  return page;
}

it("lights the torch that is tapped, and burns no other for a tap on the flame", async () => {
  const page = await opened(
    table()
      .add("Ada", { gear: ["lantern", "torch"] })
      .add("Zel", { gear: ["torch"] }),
  );
  await button(page, /^Zel/).first().tap();
  await button(page, "Light Torch").tap();
  await shows(page, /Zel lights a torch/);
  await page.keyboard.press("Escape");
  await button(page, "Torch: 6 turns").tap();
  await textOf(sheet(page)).toMatch(/Zel's Torch, for 1 hour.*Ada has no flask of oil/s);
  await expectAccessible(page);
  await button(page, "Light Ada's Torch (1 left)").tap();
  await shows(page, /Ada lights a torch/);
});

it("lets creatures leave and enter a cloud, and ends it", async () => {
  const game = table()
    .add("Ada", { class: "magic-user", level: 3, spells: ["incendiary-cloud", "mage-armor"] })
    .add("Bo")
    .add("Cy", { con: 0 })
    .do("decide", { answer: "submit" })
    .fight()
    .do("cast", { who: "Ada", spell: "mage armor", dice: 2 }, [1, 2])
    .do("cast", { who: "Ada", spell: "cloud", targets: "Bo", dice: 3 }, [1, 2, 3, 1, 1, 1, 20]);
  const page = await opened(game);
  const caught = page.getByRole("group", { name: "Caught in it" });
  await button(caught, "Bo").tap();
  await shows(page, /Bo is clear of Incendiary Cloud/);
  await button(caught, "Orc 1").tap();
  await shows(page, /Orc 1 is caught/);
  await expectAccessible(page);
  await button(page, "End Ada's Incendiary Cloud").tap();
  await button(page, "Next round").tap();
  await shows(page, /Round 2/);
  await textOf(row(page, "Orc 1")).toContain("30/30");
  await textOf(row(page, "Cy")).toContain("†");
});

it("fells a monster whose hit points are typed to 0, and marks an overruled number", async () => {
  const page = await opened(table().add("Ada", { ac: 17 }).fight());
  await button(row(page, "Orc 1"), /^Orc 1/).tap();
  await box(sheet(page), "hp").fill("0");
  await page.keyboard.press("Enter");
  await shows(page, /Orc 1 is dead/);
  await page.keyboard.press("Escape");
  await button(row(page, "Ada"), /^Ada/).tap();
  expect(await box(sheet(page), "ac").getAttribute("data-overruled")).toBe("true");
});

it("carries on with a crossing after a turn's wait, and dates its end in the journal", async () => {
  const game = table().add("Ada").do("cave.explore", {}, [11, 3, 1]).do("cave.cross", {}, [1]);
  const page = await opened(game.do("decide", { answer: "stop here" }).do("wait"));
  await button(page, "Give it up").waitFor();
  await button(page, "Carry on with the crossing (10 minutes)").tap();
  await shows(page, /comes out at Chamber 1/);
  await goTo(page, "#/play/journal");
  await textOf(page.getByRole("main")).toMatch(/08:40[^\n]*\s+[^\n]*comes out at Chamber 1/);
});
