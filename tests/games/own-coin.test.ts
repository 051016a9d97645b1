// A game's own coin is the only one that is spoken of.
import { expect, it } from "vitest";
import { rollIn } from "../../src/campaign.ts";
import { entry } from "../house-rules/game.ts";
import { tableFor } from "../mechanics/table.ts";

const game = () => tableFor("marches", {}, entry("Marches", "game: marches", "coin: mark, marks")).add("Ada");

it.each([
  ["purse", {}, "a number of marks is needed"],
  ["purse", { obols: "lots" }, "marks must be a whole number"],
  ["share", { obols: -1 }, "marks must be a whole number"],
  ["craft", { who: "Ada", extraObols: -1 }, "extra-marks must be a whole number"],
])("%s refuses %j in it", (action, input, refusal) => {
  expect(game().refusal(action, input)).toContain(refusal);
});

it.each([
  ["downtime.craft", "30 marks"],
  ["rite.hasten-recovery", "100 marks"],
  ["rite.treat-disease", "200 marks"],
  ["rite.transfer-curse", "500 marks"],
  ["rite.sanctify", "1000 marks"],
  ["wizard.brain", "500 marks"],
])("%s gives its price as %s", (target, price) => {
  expect(rollIn(game().campaign, target, { seed: 1 }).rolled.text).toContain(price);
});

it("a share says where the odd coins went", () => {
  expect(game().add("Bo").do("share", { obols: 5 }).said).toContain("The party's purse gets the rest: 1 mark.");
});

it.each([
  ["4 gp", 40],
  ["10 sp", 10],
  ["12 pennies", 12],
  ["3 silver pennies", 3],
  ["3 silver daggers", 0],
])("where the coin is a silver penny, %s is %i of them", (item, purse) => {
  const salt = tableFor("salt", {}, entry("Salt", "game: salt", "coin: silver penny, silver pennies")).add("Ada");
  expect(salt.do("gear.add", { who: "Ada", item }).of("Ada").purse).toBe(purse);
  expect(salt.set("Ada", { pennies: 7 }).of("Ada").purse).toBe(7);
});

it.each([
  ["marches", "1,200 marks", 1200, false],
  ["marches", "Comb (40 silver marks)", 40, false],
  ["classic", "1,200 marks", 1200, true],
  ["classic", "200 silver pennies", 20, true],
])("under %s, a treasure of %s is worth %i", (id, treasure, worth, isDoubted) => {
  const site = `${entry("Vault", "site: vault", "lit: yes", "wandering: none")}\n### 1. Door\n\n- treasure: ${treasure}\n`;
  const played = tableFor(id, {}, `${entry("Marches", "game: marches", "coin: mark, marks")}\n${site}`).add("Ada");
  played.arrange("site.enter", { site: "vault" }).arrange("site.take");
  expect(played.of("Ada").purse).toBe(worth);
  expect(played.said.includes("This game has no")).toBe(isDoubted);
});
