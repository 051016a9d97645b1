import { expect, it } from "vitest";
import { tableFor } from "./table.ts";

const facing = (game: string, words: string) =>
  tableFor(game)
    .arrange("character.add", { name: "Ada" })
    .arrange("encounter.add", { monster: `Husk: HD 1, AC 7, ML 2, Att claw 1d4${words}`, now: true });

it.each([
  ". Fearless.",
  ", fearless",
  " (acid, never checks morale)",
  ". Immune to sleep, charm and morale.",
  ". They never check morale.",
  ". It does not make morale checks.",
])("never tests the morale of a monster whose words end%s", (words) => {
  for (const game of ["classic", "odd"]) expect(facing(game, words).do("morale").said).toBe("Morale holds.");
});

it.each([
  ". Fearless while its queen lives.",
  ". It is not fearless.",
  ". It eats fearless knights.",
  ". Never checks morale in its lair.",
])("tests that of one whose words end%s", (words) => {
  expect(facing("classic", words).do("morale", {}, [6, 6]).said).toContain("flees");
});
