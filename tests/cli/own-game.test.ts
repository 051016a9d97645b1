import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { readCampaign } from "../../src/campaign.ts";
import { entry, rule } from "../house-rules/game.ts";
import { workspace } from "./run.ts";

const { folder, run, ok, write } = workspace();
const PACK =
  entry("Ash", "game: ash", "rules: soak, swing", "classes: fighter, scum", "kit: none") +
  entry("Scum", "class: scum", "hit-die: 1d8", "kit: Shin bone, 2 torches") +
  entry("Shin bone", "item: ash.bone", "damage: 1d4") +
  entry("Toadstool", "monster: toadstool", "hd: 1") +
  rule("soak", "when: damage", "damage -= 3") +
  rule("swing", "replaces: attack", 'if 1-in-2\n  say "A miss."');
let imported: ReturnType<typeof run>;

beforeAll(() => {
  write("ash.md", PACK);
  imported = run("import ash.md");
  ok("campaign new ash.json --game ash");
  ok("campaign character.add ash.json Urm fighter --seed 1");
});

it("checks a pack as it is imported, and says how to start its game", () => {
  expect(imported.stderr).toMatch(/warning: Toadstool has no attack.*Try: houserule campaign new FILE --game ash/s);
});

it("lists a game's own rule, and says why it cannot be switched off", () => {
  expect(ok("campaign rules ash.json")).toContain("Part of the game\n  soak: soak\n    Runs when someone is about to");
  expect(run("campaign rule.off ash.json soak").stderr).toContain("soak is part of Ash; to switch it off");
});

it("lets no rule take damage below 0", () => {
  expect(ok("campaign harm ash.json Urm 1")).toContain("damage 1 → 0.");
});

it("says what a simulation's figures would hide", () => {
  const { stderr, stdout } = run("simulate ash.json --foes toadstool:2 --fights 10 --workers 1 --rule hazard.die");
  expect(stderr).toMatch(/Toadstool has no attack.*The hazard die does nothing in a fight/s);
  expect(stdout).toContain("hazard.die=on");
});

it("gives a kit that is written by name and with counts, to a rolled character and to one from paper", () => {
  expect(ok("campaign character.add ash.json Vat scum --seed 1")).toContain("Carries: Shin bone, 2 × Torch, and");
  ok("campaign character.enter ash.json Oda scum --kit");
  const { characters } = readCampaign(readFileSync(join(folder, "ash.json"), "utf8")).state;
  expect(characters.at(-1).gear.map(({ name }) => name)).toContain("Shin bone");
});

it("lists games and packs, and shows a game's rules and classes by name", () => {
  expect(ok("list games")).toMatch(/ash +Ash/);
  expect(ok("list packs")).toMatch(/ash +6 entries\n.*Yours are files in/s);
  expect(ok("show ash")).toMatch(/Classes +Fighter; Scum/);
});

it("says that a rule about hits is idle in a game whose own rule makes the attack", () => {
  expect(ok("campaign rule.on ash.json critical.hits")).toContain("Critical hits does nothing while swing is on");
});

it("gives a name to the outcome in which a rule says nothing", () => {
  expect(ok("odds swing")).toMatch(/\(nothing\) +50%/);
});

it.each(["Orc: HD 1, AC 12, axe 1d8", "2:Orc: HD 1, AC 12, axe 1d8"])("simulates against %s", (foes) => {
  expect(ok(["simulate", "ash.json", "--foes", foes, "--fights", "10", "--workers", "1"])).toContain("The party wins");
});
