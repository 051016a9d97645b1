import { expect, it } from "vitest";
import { roll, search } from "../../src/index.ts";
import { contentWith, fractions, tableOf } from "../helpers.ts";

const content = contentWith(
  [
    tableOf("Floor", "1d100", ["01-90 | Dust", "91-00 | A gem"]),
    tableOf("Weather", "1d4-3", ["-2 | Ice", "-1 | Fog", "0-1 | Sun"]),
    tableOf("Camp", "1d2", ["1 | {1d4} tents and {1d4} dogs in [[weather]]", "2 | [[camp x2]]"]),
    tableOf("Torn", "1d4", ["1-2 | Bat", "2-3 | Rat"]),
    tableOf("Ping", "1d1", ["1 | [[pong]]"]),
    tableOf("Pong", "1d1", ["1 | [[ping]] [[ping]]"]),
    tableOf("Haggle\n- inputs: cha = 0", "2d6+@cha", ["6 or less | No", "7+ | Yes"]),
    tableOf("Cave length\n- table: cave.length", "1d1", ["1 | Far"]),
  ].join(""),
);
const rolled = (id, faces, input?) => roll(id, { content, faces, input }).text;

it("finds 100 on a 91-00 row", () => expect(rolled("floor", [100])).toBe("A gem"));

it("finds negative keys", () => expect(rolled("weather", [1])).toBe("Ice"));

it("keeps several sub-rolls apart, and takes physical dice for nested ones", () => {
  expect(rolled("camp", [1, 2, 3, 2])).toBe("2 (1d4) tents and 3 (1d4) dogs in Fog");
});

it("allows a row that rolls twice", () => {
  expect(rolled("camp", [2, 1, 1, 1, 1, 1, 4, 4, 4]).split("; ")).toHaveLength(2);
});

it("names an endless loop", () => expect(() => roll("ping", { content })).toThrow("ping → pong → ping"));

it("gives every row of an overlap, and says that a gap has none", () => {
  expect([rolled("torn", [2]), rolled("torn", [4])]).toEqual(["Bat; Rat", "(Torn has no row for 4+)"]);
});

it("takes other dice or a modifier, and uses the end row past either end", () => {
  expect([rolled("weather", [20], { dice: "1d20" }), rolled("weather", [1], { modifier: -5 })]).toEqual(["Sun", "Ice"]);
});

it("takes inputs", () => {
  expect(fractions("haggle", { cha: 1 }, undefined, content)).toEqual({ No: "5/18", Yes: "13/18" });
});

it("lets a pack override a rule's table, and says what an override lacks", () => {
  expect(() => roll("cave.passage", { content })).toThrow("cave.length needs a value for feet");
});

it.each([
  ["melfs acid", "acid-arrow"],
  ["mordenkainen sword", "arcane-sword"],
  ["shreikdiver", "gralei-shriekdiver"],
  ["mage hand", "cut.mage-hand"],
  ["haggle", "haggle"],
])("finds %s", (query, id) => expect(search(query, content)[0].id).toBe(id));
