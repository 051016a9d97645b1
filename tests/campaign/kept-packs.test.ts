import { expect, it } from "vitest";
import { packsToShow } from "../../src/campaign/kept-packs.ts";
import { demoCampaign, perform, readCampaign, redo, textOf, undo, writeCampaign } from "../../src/campaign.ts";
import { contentWith, tableOf } from "../helpers.ts";
import { tableFor } from "../mechanics/table.ts";

const ENTRIES = {
  hex: "## Hex\n\n- spell: hex\n- tiers: An omen of [[omen]]\n\nA chill.\n\n",
  omen: tableOf("Omen", "1d1", ["1 | [[bird]]"]),
  bird: tableOf("Bird", "1d1", ["1 | crows"]),
  loot: tableOf("Loot", "1d1", ["1 | Tin"]),
  town: tableOf("Town", "1d1", ["1 | Mudwick"]),
  imp: "## Imp\n\n- monster: imp\n- hd: 1\n- bombs: pot\n\n",
  pot: "## Pot\n\n- item: pot\n- aftermath: It draws [[bird]].\n\n",
  jinx: "## Jinx\n\n- spell: jinx\n- tags: mana\n\nBad luck.\n\n",
};
const packOf = (name, markdown) => ({ ...contentWith(markdown).packs.at(-1), name });
const fen = (...ids) => packOf("Fen", ids.map((id) => ENTRIES[id]).join(""));
const WHOLE = fen(...Object.keys(ENTRIES));

/** Goes through the file each time, as the command line does. */
const act = (campaign, id, input, ...packs) =>
  readCampaign(writeCampaign(perform(campaign, id, input, { packs, seed: 1 })));
const said = (campaign) => textOf(campaign.journal.done.entry);
const cast = (campaign, ...packs) => said(act(campaign, "cast", { who: "Dietrich", spell: "hex" }, ...packs));
const roll = (campaign, target, ...packs) => act(campaign, "roll", { target }, ...packs);
const learn = (campaign, ...packs) => act(campaign, "spell.learn", { who: "Dietrich", spell: "hex" }, ...packs);
const shown = (campaign, ...packs) =>
  packsToShow(campaign, packs).map(({ name, entries }) => `${name}: ${entries.map(({ id }) => id).sort()}`);

const learned = learn(demoCampaign(), WHOLE);

it("keeps a known spell, and the tables that it calls, when its pack drops them", () => {
  const later = roll(learned, "loot", fen("loot"));
  for (const campaign of [later, undo(later), redo(redo(undo(undo(later))))]) {
    expect(cast(campaign)).toContain("An omen of crows");
    expect(cast(campaign, fen("loot"))).toContain("An omen of crows");
    expect(shown(campaign, fen("loot"))).toEqual(["Fen: bird,hex,loot,omen"]);
  }
});

it("keeps what a monster carries, and what that calls", () => {
  const fighting = act(act(demoCampaign(), "encounter.add", { monster: "imp" }, WHOLE), "fight.start", {});
  const later = roll(fighting, "loot", fen("loot"));
  expect(said(act(later, "bomb", { who: "imp", targets: "Heinrich" }))).toContain("It draws crows");
});

it("lets go of what is dropped and unused, even where a word of the state is its id", () => {
  expect(learned.state.party.place).toBe("town");
  for (const target of ["town", "imp"]) {
    expect(() => roll(learned, target, fen("loot"))).toThrow(target);
    expect(() => roll(roll(learned, "loot", fen("loot")), target)).toThrow(target);
  }
  expect(writeCampaign(roll(learned, "loot", fen("loot")))).not.toContain("Mudwick");
});

it("holds what only Undo needs, out of sight until then", () => {
  const later = roll(act(learned, "character.remove", { who: "Dietrich" }), "loot", fen("loot"));
  expect(shown(later, fen("loot"))).toEqual(["Fen: loot"]);
  expect(() => roll(later, "omen")).toThrow("omen");
  expect(cast(undo(undo(later)))).toContain("An omen of crows");
  expect(shown(undo(undo(later)), fen("loot"))).toEqual(["Fen: bird,hex,loot,omen"]);
});

it("keeps it through one version after another", () => {
  const later = [fen("omen", "bird", "loot"), fen("bird", "loot"), fen("loot")].reduce(
    (now, version) => roll(now, "loot", version),
    learned,
  );
  expect(cast(later)).toContain("An omen of crows");
});

it("follows an edit, and an entry that comes back", () => {
  const edited = packOf("Fen", ENTRIES.hex + tableOf("Omen", "1d1", ["1 | owls"]));
  const later = act(roll(learned, "loot", fen("loot")), "note", { text: "a" }, edited);
  expect(cast(later)).toContain("An omen of owls");
  expect(shown(later, edited)).toEqual(["Fen: hex,omen"]);
});

it("keeps a known spell whose id is given to a table", () => {
  expect(cast(learned, packOf("Fen", tableOf("Hex", "1d1", ["1 | Swamp"])))).toContain("An omen of crows");
});

it("copies another pack that a known spell calls on", () => {
  expect(cast(learn(demoCampaign(), fen("hex"), packOf("Signs", ENTRIES.omen + ENTRIES.bird)))).toContain("crows");
});

it("copies the pack of a spell that was drawn by lot", () => {
  const jinxes = Array.from({ length: 500 }, (_, at) => ENTRIES.jinx.replace("spell: jinx", `spell: jinx-${at}`));
  const joined = act(
    demoCampaign(),
    "character.add",
    { name: "Ada", class: "magic-user" },
    packOf("Fen", jinxes.join("")),
  );
  expect(said(act(joined, "cast", { who: "Ada", spell: joined.state.characters.at(-1).spells.at(-1).id }))).toContain(
    "Bad luck",
  );
});

it("shows only what is in use of a pack that the user does not have, and can still roll the rest", () => {
  expect(shown(learned)).toEqual(["Fen: bird,hex,omen"]);
  expect(shown(undo(learned))).toEqual([]);
  expect(said(roll(learned, "loot"))).toBe("Loot: Tin");
});

it("plays on under an override until its pack drops it", () => {
  const house = packOf(
    "House",
    "## Births\n\n- table: traits.births\n\n| 1d1 | Result |\n|---|---|\n| 1 | Foundling |\n",
  );
  const ruled = roll(demoCampaign(), "traits.births", house);
  expect([said(roll(ruled, "traits.births")), shown(ruled)]).toEqual(["Births: Foundling", ["House: traits.births"]]);
  const emptied = { name: "House", entries: [] };
  expect(shown(ruled, emptied)).toEqual([]);
  expect(roll(ruled, "traits.births", emptied).packs).toEqual([]);
});

it("leaves the copies as they are when no pack has changed", () => {
  const packs = [fen("loot")];
  const later = perform(learned, "note", { text: "a" }, { packs });
  expect(perform(later, "roll", { target: "loot" }, { packs }).packs).toBe(later.packs);
});

it("keeps the newest version of an entry whose pack was renamed, changed and then deleted", () => {
  const gone = (name) => ({ name, entries: [] });
  const marsh = packOf("Marsh", (ENTRIES.hex + ENTRIES.omen + ENTRIES.bird).replace("crows", "rooks"));
  const renamed = roll(learned, "bird", gone("Fen"), marsh);
  const deleted = roll(renamed, "1d6", gone("Fen"), gone("Marsh"));
  expect(cast(deleted)).toContain("An omen of rooks");
});

it("keeps a tracker that has been set, though no rule uses it", () => {
  const game = tableFor("base", {}, "## Taint\n\n- tracker: taint\n- on: character\n").add("Ada");
  game.do("track", { who: "Ada", tracker: "taint", value: 3 });
  expect(game.status()["The party"][0]).toContain("Taint 3");
});
