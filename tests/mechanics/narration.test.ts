// The journal is the only record of play, so each action must say what it did, and to whom.
import { describe, expect, it } from "vitest";
import { table } from "./table.ts";

const [ada, bo, orc] = [{ who: "Ada" }, { who: "Bo" }, { who: "Orc 1" }];
const ORC = { morale: 7, traits: ["flyer", "shape-changer", "sonic-screech"], breath: { damage: "2", type: "ice" } };
const party = (modules?) =>
  table(modules)
    .add("Ada", { gear: ["torch", "sword", "ritual-kit", "relic"] })
    .add("Bo", { class: "magic-user", spells: ["hellfire", "maze"], purse: 30 });
const fight = (modules?) => party(modules).fight({ ...ORC, hd: "3", bombs: ["poison-gas-bomb"] });

/** Each row is an action, its input and faces, what everyone hears, and what the referee alone is told after that. */
function tells(scene, rows) {
  it.each(rows)("%s %j with %j", (action, input, faces, heard, secret = "") => {
    const game = scene().do(action, input, faces);
    const withoutSums = game.said.replace(/ \((\w+: )?d20 [^)]*\)/g, "");
    expect([game.heard, withoutSums.slice(game.heard.length).trim()]).toEqual(
      [heard, secret].map((text) => (typeof text === "string" ? text : expect.stringMatching(text))),
    );
  });
}

describe("in town", () => {
  tells(party, [
    ["go", { place: "wilds" }, [], "The party is in the wilds."],
    ["go", { place: "underground" }, [], "The party goes underground."],
    ["light", {}, [], "Ada lights a torch, good for 1 hour."],
    ["share", { obols: 10, xp: 2 }, [], "Each gains 5 obols and 6 XP."],
    ["share", { xp: 4000 }, [3, 2], /Ada reaches level 2, and gains 3 hp\. Bo reaches level 2, and gains 2 hp/],
    ["purse", { obols: 9 }, [], "The party's purse holds 9 obols."],
    ["character.remove", bo, [], "Bo leaves the party."],
    ["character.awaken", { ...bo, magic: "lexestins" }, [], "Bo's magic is now lexestins."],
    ["gear.equip", { ...ada, item: "sword" }, [], "Ada stows Sword."],
    ["gear.equip", { ...ada, item: "torch" }, [], "Ada readies Torch."],
    ["gear.take", { ...ada, item: "backpack" }, [], /^Ada picks up Backpack: \d+ slots/],
    ["set", { ...ada, number: "str", value: 7 }, [], "Ada's STR is 7."],
    ["set", { ...ada, number: "ac" }, [], "Ada's AC is worked out as usual."],
    [
      "modules",
      { harm: "armor" },
      [],
      "Modules: classic attack, armor harm, categories saves, side initiative, mana magic, partial failures, rituals, downtime, souls.",
    ],
    ["condition.add", { ...ada, name: "blind" }, [], "Ada is blind."],
    [
      "condition.add",
      { ...ada, name: "cursed", secret: true },
      [],
      "",
      "Ada is cursed. (Cursed is only text: no condition in a pack has that name.)",
    ],
    ["ability.damage", { ...ada, ability: "wis", amount: 10 }, [], "Ada takes 10 WIS damage, leaving 0. Ada faints."],
    ["harm", { targets: "Ada", damage: 20 }, [12], "Ada takes 20: hp 20 → 0. Ada saves. Ada is down."],
    ["harm", { targets: "Ada", damage: 20 }, [11], /fails the save\. Ada is dead\. A Psychopomp comes for Ada/],
    ["harm", { targets: "Ada", damage: 1, save: "poison" }, [12], "Ada saves. Ada is unharmed."],
    ["save", { ...ada, hazard: "rope-bridge" }, [6, 1, 2], /fails the save\. \w.* Lost: Sword\.$/],
    ["soul.lich", bo, [], "Bo becomes a lich."],
    ["spell.learn", { ...bo, spell: "sleep" }, [], "Bo learns Sleep."],
    ["craft", { ...bo, activity: "copy", spell: "sleep" }, [], "Bo sets aside 1 week and 30 obols: copy Sleep."],
    ["ritual", { ...ada, ritual: "dream" }, [2, 1, 1], /^Ada wakes with answers.* Ada takes 2 INT/],
    ["haunt", { name: "mill", hd: 2 }, [], "", "mill: a ghost of 2 HD moves in."],
    ["encounter.add", { monster: "gralei-raider", encounter: "Road" }, [1, 2], "", "Gralei Raider 1 joins Road: 3 hp."],
  ]);
});

describe("in a fight", () => {
  tells(fight, [
    ["attack", { ...ada, target: "Orc 1" }, [20, 3], "Ada hits Orc 1 with Sword. Orc 1 takes 3.", "(hp 30 → 27)"],
    ["monster", { ...orc, does: "fly" }, [], "Orc 1 takes to the air."],
    ["monster", { ...orc, does: "land" }, [], "Orc 1 lands."],
    ["monster", { ...orc, does: "hide" }, [], "Orc 1 is lost to sight."],
    ["monster", { ...orc, does: "appear" }, [], "Orc 1 appears."],
    ["monster", { ...orc, does: "flee" }, [], "Orc 1 flees."],
    ["monster", { ...orc, does: "shift", shape: "Meg" }, [], "Orc 1 becomes Meg."],
    ["monster", { ...orc, does: "turn" }, [], "Orc 1 sides with the party."],
    ["screech", orc, [], /screech.*nobody has seen a friend fall\.$/],
    ["screech", { ...orc, mauled: true }, [20, 20], /screech splits the air\. Ada saves/],
    ["breathe", { ...orc, targets: "Ada" }, [1], /^Orc 1 breathes ice\./],
    ["bomb", { ...orc, targets: "Ada" }, [1, 1, 1], /^Orc 1 lets fly: Poison gas bomb\./i],
    ["morale", {}, [3, 4], "", "Morale holds."],
    ["morale", {}, [4, 4], "Orc 1 flees."],
    ["set", { ...orc, number: "ac", value: 9 }, [], "", "Orc 1's AC is 9."],
    ["cast", { ...bo, spell: "maze", targets: "Orc 1" }, [4], /^Bo casts Maze\. Sum 4; 1 die is spent\..*too mighty/s],
    ["cast", { ...bo, spell: "hellfire" }, [1], /0 dice are spent\. It will burst after 3 unbroken rounds\.$/],
    ["round", {}, [], "Round 2."],
    ["fight.pause", {}, [], "The fight is paused."],
    ["fight.end", {}, [], "The fight is over."],
  ]);
});

describe("under endurance and single-score saves", () => {
  tells(
    () => fight({ harm: "endurance", saves: "single" }),
    [
      ["round", {}, [], "Everyone who is fighting loses 1 EP. Round 2."],
      ["heal", { ...ada, by: "treatment" }, [], "Ada's wound is treated."],
      ["heal", { ...ada, by: "breath" }, [], "Ada takes a breather."],
      [
        "save",
        { ...ada, declared: true },
        [19],
        "Ada saves critically. Everyone whom you stand before is spared as well.",
      ],
    ],
  );
});

describe("by the last of a torch", () => {
  tells(
    () => party().do("light").do("wait", { length: 5 }).do("go", { place: "underground" }),
    [
      ["wait", {}, [], /^The torch goes out\. The party has no light\. \(stay in the dark\) It is day 1, 09:00\.$/],
      ["wait", { length: 2 }, [], /\(stay in the dark\)$/, "The clock stops with 10 minutes of waiting to go."],
      ["go", { place: "town" }, [], "The party is in town."],
    ],
  );
});

describe("in a squeeze", () => {
  const before = () => party().set("Ada", { encumbrance: 0 }).do("cave.explore", {}, [12, 1, 1]);
  tells(before, [
    ["cave.cross", {}, [1, 2], "Ada is stuck, with Bo behind."],
    ["cave.cross", {}, [2, 1], "Bo is stuck."],
    ["cave.cross", {}, [2, 2], "After about 30 feet, the party comes out at Chamber 1."],
  ]);
  tells(
    () => before().do("cave.cross", {}, [2, 1]),
    [["cave.cross", {}, [2], "Bo strains for a turn, in vain. Bo is stuck."]],
  );
});
