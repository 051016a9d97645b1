import { expect, it } from "vitest";
import { readBand } from "../../src/content/bands.ts";
import { readAttacks } from "../../src/content/printed/attacks.ts";
import { readWrittenGear } from "../../src/content/printed/gear.ts";
import { hitPointsListed } from "../../src/content/printed/hit-dice.ts";
import { durationIn } from "../../src/engine/clock/duration.ts";
import { importTables, readPack } from "../../src/formats/index.ts";

async function monstersOfRoom(text: string) {
  const { others } = await importTables(`Room 1: Porch\n\n${text}\n\nRoom 2: Hall\n\nDust.\n\nRoom 3: Crypt\n\nDust.`);
  return others.find((entry) => entry.kind === "site")?.places[0].monsters;
}

it.each([
  ["three", 3],
  ["nine", 9],
  ["eleven", 11],
  ["Sixteen", 16],
  ["twenty-five", 25],
  ["a dozen", 12],
  ["half a dozen", 6],
  ["two dozen", 24],
])("reads %s as %i wherever things are counted", async (word, number) => {
  expect(readBand(`${word} rats`)).toEqual({ count: String(number), monster: "rats" });
  expect(readWrittenGear(`${word} candles`)).toMatchObject({ name: "candles", count: number });
  expect(readAttacks(`${word} arms (1d4)`)).toMatchObject([{ name: "arms", times: number }]);
  expect(readPack(`## Squid\n\n- monster: squid\n- hd: 2\n- attacks: ${word} arms 1d4\n`).pack.entries).toMatchObject([
    { attacks: [{ name: "arms", times: number }] },
  ]);
  expect(durationIn(`blind for ${word} rounds`)).toBe(`${word} rounds`);
  expect(await monstersOfRoom(`Inside are ${word} rats.`)).toMatchObject([{ count: String(number) }]);
});

it("counts a pair of creatures as two, and a pair of boots as one thing", () => {
  expect(readBand("a pair of ogres")).toEqual({ count: "2", monster: "ogres" });
  expect(readWrittenGear("a pair of boots").count).toBeUndefined();
});

it.each(["hp 4, 3, 5", "hp 4,3,5 each", "hp: 4, 3 and 5", "hp 4, 3, 5 ML 8", "Hit points 4, 3, 5, 2 claws 1d4"])(
  "reads %s as three creatures in a fight and in a room",
  async (printed) => {
    expect(hitPointsListed(printed)).toEqual(["4", "3", "5"]);
    expect(await monstersOfRoom(`Orcs (AC 6, HD 1, ${printed}) sleep.`)).toMatchObject([
      { count: "3", note: "hp 4, 3, 5" },
    ]);
  },
);
