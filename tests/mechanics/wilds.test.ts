import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readCampaign, recapOf, restOutlook } from "../../src/campaign.ts";
import { seen } from "../campaign/steps.ts";
import { DAY, HOUR, table, tableFor } from "./table.ts";

/** The faces of so many plain wandering checks that find nothing. */
const calm = (checks) => Array(checks).fill(6);
const SUN = [4, 4];

/** Two walkers at 120 feet a turn, under the base game with only these of its switches on. */
function party(rules = [], pack?) {
  const game = table({}, pack).add("Ada").add("Bo");
  for (const rule of rules) game.do("rule.on", { rule });
  return game;
}
const wilds = (game, audience?) => game.status(audience)["The wilds"]?.[0];

describe("travel with no map", () => {
  it.each([
    ["plains", 24],
    ["Road", 36],
    ["dark woods", 17],
    ["mountains", 12],
  ])("crosses %s at %i miles a day, and camps until morning", (terrain, miles) => {
    const game = party().do("travel", { terrain }, calm(6));
    expect(game.heard).toContain(
      `The party covers ${miles} miles of ${terrain.toLowerCase()}, at ${miles} miles a day.`,
    );
    expect(game.heard).toContain("The party makes camp. On watch: Ada, then Bo.");
    expect([game.elapsed, game.world.place]).toEqual([DAY, "wilds"]);
  });

  it("goes at the speed of the slowest, and stops where the miles run out", () => {
    const game = party().set("Bo", { speed: 60 }).do("travel", { terrain: "plains", miles: 15 }, calm(6));
    expect([game.elapsed, wilds(game)]).toEqual([DAY + 2 * HOUR, "plains; 2 hours marched today"]);
    expect(recapOf(game.campaign, "players").chapters[0].sections[0].lines.at(-1).text).toBe("They walked 15 miles.");
  });

  it("waits for morning, unless the march is forced, which wearies", () => {
    const evening = () => party(["base.hardship"]).do("wait", { length: 12, unit: "hour" });
    expect(evening().arrange("travel", { miles: 3 }, calm(3)).elapsed).toBe(DAY + HOUR);
    expect(evening().do("travel", { miles: 3, forced: true }).elapsed).toBe(13 * HOUR);
    const forced = party(["base.hardship"]).do("travel", { forced: true }, calm(6));
    expect([forced.heard.includes("covers 36 miles"), forced.of("Ada").conditions]).toEqual([true, ["weary"]]);
  });

  it("takes the referee's pace, and a terrain of their own, of which it says what it counts as", () => {
    const game = party().do("travel", { terrain: "Glass dunes", miles: 5, pace: 40 });
    expect([
      game.elapsed,
      game.said.includes("Glass dunes has no row in the table base.terrains, so it counts as Plains."),
    ]).toEqual([HOUR, true]);
  });

  it("eats a ration for each day", () => {
    const game = party(["base.rations"])
      .do("gear.add", { who: "Ada", item: "rations", count: 3 })
      .do("travel", { days: 2 }, calm(12));
    expect([game.of("Ada").gear, game.of("Bo").conditions, game.elapsed]).toEqual([{ Rations: 1 }, ["unfed"], 2 * DAY]);
  });

  it("forages at two thirds of the pace", () => {
    const game = party().do("travel", { terrain: "plains", forage: true }, [6, 6, 2, 3, 3, ...calm(4)]);
    expect([game.of("Ada").gear, game.of("Bo").gear]).toEqual([{ Rations: 3 }, {}]);
    expect(game.heard).toContain("covers 16 miles");
  });

  it.each([
    [{ days: 1, miles: 2 }, /one of days, miles and to/],
    [{ terrain: " " }, /name a terrain, such as Plains, Road/],
    [{ to: "0101" }, /no region/],
  ])("refuses %j", (input, reason) => {
    expect(party().refusal("travel", input)).toMatch(reason);
  });
});

describe("weather and the way", () => {
  it("rolls the weather once a day, and a storm halves the pace and spoils a night with no bedroll", () => {
    const game = party(["base.weather", "base.hardship"]).do("gear.add", { who: "Bo", item: "bedroll" });
    game.do("travel", { miles: 3 }, [1, 1]);
    expect([game.elapsed, wilds(game)]).toEqual([2 * HOUR, "plains; storm; 2 hours marched today"]);
    game.do("camp", {}, calm(6));
    expect([game.heard.includes("Ada is weary"), game.heard.includes("Bo is weary")]).toEqual([true, false]);
  });

  it("wastes the day of a lost party, which the players cannot tell until it camps", () => {
    const out = (face) =>
      party(["base.lost"])
        .do("travel", { terrain: "forest", miles: 17 }, [face, 1])
        .do("decide", { answer: "stop here" });
    const [lost, sure] = [out(2), out(3)];
    expect(seen(lost.campaign)).toEqual(seen(sure.campaign));
    expect([wilds(lost), wilds(sure)]).toEqual([
      "forest; 4 hours marched today; lost; 17 miles to go",
      "forest; 4 hours marched today; 8.5 miles to go",
    ]);
    lost.do("resume", {}, [...calm(5), 3, 6, 6]);
    expect([lost.elapsed, lost.heard.includes("gone astray")]).toEqual([DAY + 8 * HOUR, true]);
  });

  it("is overruled in the middle of a march, which goes on at the new pace", () => {
    const game = party().do("travel", { miles: 15 }, [1]).do("decide", { answer: "stop here" });
    game.do("travel.set", { weather: "Snow" }).do("resume");
    expect(game.elapsed).toBe(6 * HOUR);
  });

  it("follows a referee's own terrains and rules", () => {
    const pack = `## Mine\n\n- game: base\n- terrains: my.terrains\n\n## Lands\n\n- table: my.terrains\n\n| 1d2 | Land | Pace | Thirst |\n|---|---|---|---|\n| 1 | Turf | 100 | 0 |\n| 2 | Salt flats, pan | 50% | 3 |\n\n## Thirst\n\n- rule: thirst\n- when: march\n\n\`\`\`rule\nfor who in party\n  if party.terrain = "salt flats"\n    hurt who, terrain("thirst") + miles\n\`\`\`\n`;
    const game = party(["thirst"], pack).do("travel", { terrain: "pan" }, calm(6));
    expect(game.of("Ada").hp).toBe(5);
  });
});

describe("an interrupted march", () => {
  it("keeps its miles through a fight, a rest and a reload, and the next day goes on from there", () => {
    const game = party().do("travel", { miles: 18 }, [1]).do("decide", { answer: "stop here" });
    expect(game.heard).toContain("The party covers 12 miles");
    game.fight().arrange("round").arrange("fight.end").do("camp", {}, calm(5));
    game.do("travel");
    expect([game.elapsed, game.heard]).toEqual([
      DAY + 2 * HOUR,
      "The party covers 6 miles of plains, at 24 miles a day. The party has come the whole way.",
    ]);
  });

  it("comes to the same for the players, wherever something wandered by", () => {
    const quiet = seen(
      party(["base.sleep"]).set("Ada", { hp: 3 }).do("travel", { terrain: "forest", miles: 40 }, calm(12)).campaign,
    );
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(11), { minLength: 1, maxLength: 3 }), (hits) => {
        const game = party(["base.sleep"]).set("Ada", { hp: 3 });
        let [from, step] = [0, ["travel", { terrain: "forest", miles: 40 }]];
        for (const hit of hits.sort((a, b) => a - b)) {
          game.do(...step, [...calm(hit - from), 1]);
          [from, step] = [hit + 1, ["decide", { answer: "go on" }]];
        }
        expect(seen(game.do(...step, calm(12 - from)).campaign)).toEqual(quiet);
      }),
      { numRuns: 12 },
    );
  });
});

describe("a camp", () => {
  it("wearies a lone watch, and keeps its watches for later nights", () => {
    const game = party(["base.hardship"]).do("go", { place: "wilds" }).do("camp", { watches: "Bo" }, calm(6));
    expect([game.of("Ada").conditions, game.of("Bo").conditions, game.elapsed]).toEqual([[], ["weary"], DAY]);
    expect(game.do("travel", {}, calm(6)).heard).toContain("On watch: Bo.");
  });

  it("is not made in town", () => {
    expect(party().refusal("camp")).toMatch(/made in the wilds/);
  });
});

const VALE = `## The Vale

- site: vale
- type: region
- land: plains = 0101-0105; forest = 0201-0205; lake = 0302-0304; plains = 0301; plains = 0305; plains = 0401-0405

### 0103 Gate

### 0105 Cairn

### 0403 Tower
`;

describe("travel in a region", () => {
  const inVale = (rules = []) => party(rules, VALE).do("site.enter", { site: "vale" });
  const stops = (game) => game.heard.match(/(?<=\()\d{4}(?=\))/g);

  it("takes a direction by its letters, and says why there is no such hex", () => {
    expect(stops(inVale().arrange("travel", { to: "NE" }))).toEqual(["0202"]);
    expect(inVale().refusal("travel", { to: "east" })).toContain("no hex lies due east");
    expect(inVale().refusal("travel", { to: "0909" })).toContain("The Vale has no hex 0909");
  });

  it.each([
    ["lake shore", /at 24 miles a day/],
    ["marshes", /at 12 miles a day/],
    ["salt lake", /no headway/],
  ])("crosses a %s as it should", (terrain, heard) => {
    expect(inVale().arrange("travel", { terrain, miles: 1 }).heard).toMatch(heard);
  });

  it("crosses each hex at the pace of its terrain, whether by travel or by a site's way", () => {
    expect(inVale().do("travel", { to: "north" }).elapsed).toBe(2 * HOUR);
    const game = inVale().do("site.move", { to: "0203" });
    expect([game.heard.includes("covers 6 miles of forest, at 17 miles a day"), stops(game)]).toEqual([true, ["0203"]]);
  });

  it("is told in the recap by the names of the site and its places", () => {
    const game = inVale().do("travel", { to: "0104" }).do("travel", { to: "cairn" }, [6]);
    expect(recapOf(game.campaign, "players").chapters[0].sections[0].lines).toEqual([
      { text: "Day 1, in The Vale: Gate (0103) → plains (0104) → Cairn (0105)." },
      { text: "They walked 12 miles." },
    ]);
  });

  it("is told with every hex of a journey, each on its day, and with none that a secret stop holds back", () => {
    const route = (game, audience) =>
      recapOf(game.campaign, audience).chapters[0].sections[0].lines.map(({ text }) => text);
    expect(route(inVale().arrange("travel", { to: "0101", pace: 6 }, calm(8)), "players").slice(0, 2)).toEqual([
      "Day 1, in The Vale: Gate (0103) → plains (0102).",
      "Day 2, in The Vale: Plains (0101).",
    ]);
    const stopped = inVale().do("travel", { to: "0101", pace: 16 }, [1]);
    expect([route(stopped, "players")[0], route(stopped, "referee")[0]]).toEqual([
      "Day 1, in The Vale: Gate (0103).",
      "Day 1, in The Vale: Gate (0103) → plains (0102).",
    ]);
    expect(route(stopped.do("decide", { answer: "go on" }), "players")[0]).toMatch(
      /0103\) → plains \(0102\) → plains \(0101/,
    );
  });

  it("keeps to standing orders by any way of setting out, unless a journey has its own", () => {
    const game = inVale().do("travel.set", { forage: true });
    expect(game.do("site.move", { to: "0102" }).heard).toContain("at 16 miles a day");
    expect(game.undo().do("travel", { to: "0102", forage: false }).heard).toContain("at 24 miles a day");
    game.undo().do("travel.set", { pace: 48, forced: true });
    expect([game.do("site.move", { to: "0102" }).elapsed, wilds(game)]).toEqual([
      HOUR,
      "plains; foraging; forced march; 48 miles a day; 1 hour marched today",
    ]);
    expect(game.do("travel.set", { pace: 0, forage: false }).do("travel", { to: "0101" }).elapsed).toBe(3 * HOUR);
  });

  it("tells the players nothing of a hex that only the referee knows to hold something", () => {
    const road = (key) =>
      party(
        [],
        `## Road\n- site: road\n- type: region\n- land: plains = 0101-0102; forest = 0103\n\n### 0101\n\n${key}`,
      )
        .do("site.enter", { site: "road" })
        .do("travel", { to: "0103", pace: 48 });
    const lair = () => road("### 0102 Bandit lair\n- monsters: 4 goblins");
    expect(lair().choices).toEqual([["go on", "stop here"]]);
    expect(lair().do("decide", { answer: "go on" }).report("players")).toBe(road("").report("players"));
    expect(wilds(lair().do("decide", { answer: "stop here" }))).toMatch(/^plains/);
    expect(stops(road("### 0102 Grassland"))).toEqual(["0102", "0103"]);
  });

  it("comes out of a dungeon in the hex from which it went in", () => {
    const game = party([], `${VALE}\n## Hole\n- site: hole\n\n### 1. Mouth\n`).do("site.enter", {
      site: "vale",
      place: "0104",
    });
    expect(game.do("site.enter", { site: "hole" }).do("site.leave").status()["The Vale"][0]).toBe("0104");
    game.do("go", { place: "wilds", now: true }).do("site.enter", { site: "hole" }).do("site.leave");
    expect(game.status()["The Vale"]).toBeUndefined();
  });

  it("stays in a town in any hex, and sets out from there again", () => {
    const inTown = () => inVale().do("travel", { to: "0104" }).do("go", { place: "town", now: true });
    expect(inTown().world.place).toBe("town");
    expect(inTown().do("go", { place: "wilds" }).status()["The Vale"][0]).toBe("0104");
    expect(inTown().do("site.enter", { site: "vale" }).status()["The Vale"][0]).toBe("0104");
  });

  it("goes round a lake and camps on the way, unless it has a boat's pace", () => {
    const game = inVale().arrange("travel", { to: "tower" }, calm(6));
    expect([
      stops(game).some((hex) => /030[234]/.test(hex)),
      stops(game).at(-1),
      game.heard.includes("makes camp"),
    ]).toEqual([false, "0403", true]);
    expect(inVale().refusal("travel", { to: "0303" })).toMatch(/no way on foot to 0303/);
    expect(stops(inVale().do("travel", { to: "tower", pace: 48 }))).toHaveLength(3);
  });

  it("keeps the ground that it has covered toward a hex, even if the march is given up", () => {
    const game = inVale()
      .do("wait", { length: 3, unit: "hour" })
      .do("travel", { to: "0102" }, [1])
      .do("decide", { answer: "stop here" });
    expect(game.do("abandon").do("travel", { to: "0102" }).elapsed).toBe(5 * HOUR);
  });

  it("brings a lost party out beside the hex that it meant, where it stops to think again", () => {
    const game = inVale(["base.lost"]).do("travel", { to: "0102" }, [1]);
    expect([stops(game), game.heard.includes("gone astray")]).toEqual([["0202"], true]);
  });

  it.each([
    [{}, /say which hex/],
    [{ to: "south-west" }, /no hex to the south-west/],
    [{ to: "Gate" }, /already there/],
  ])("refuses %j", (input, reason) => {
    expect(inVale().refusal("travel", input)).toMatch(reason);
  });
});

describe("encounters in the wilds", () => {
  it("come by the terrain's danger, from its table for the day", () => {
    const game = party(["base.roaming"]).arrange("travel", { terrain: "swamp" }, [3, 2, 2]);
    expect(game.said).toMatch(/Wandering: 2 × Crocodile, \d+ feet/);
    expect(party(["base.roaming"]).do("travel", { terrain: "plains", miles: 13 }, [2]).choices).toEqual([]);
  });

  it("come from another at night, when the watch decides whether the camp is surprised", () => {
    const night = (input, ...faces) =>
      party(["base.roaming"])
        .do("travel", { terrain: "swamp", miles: 1 })
        .arrange("camp", input, [24, 24, 4, 4, 1, 1, 1, 1, ...faces]);
    expect(night({ watches: "Bo,Ada" }, 3, 6).said).toMatch(/Bo is on watch.*1 × Troll.*Nobody is surprised/);
    expect(night({ unwatched: true }, 6).said).toMatch(/Nobody is on watch.*The party is surprised/);
  });
});

describe("the games", () => {
  it.each([
    ["classic", "classic.fighter", 16],
    ["odd", "odd.wanderer", 12],
  ])("%s has its own pace", (id, calling, miles) => {
    const game = tableFor(id)
      .add("Ada", { class: calling })
      .arrange("travel", { terrain: "forest", miles: 1 }, [...SUN, 6]);
    expect(game.heard).toContain(`at ${miles} miles a day`);
  });

  it.each(["base", "classic", "odd"])("%s plays a week in every terrain", (id) => {
    for (const terrain of ["plains", "road", "forest", "hills", "mountains", "swamp", "jungle", "desert"]) {
      const game = tableFor(id).arrange("character.add", { name: "Ada" }).arrange("character.add", { name: "Bo" });
      game.arrange("travel", { terrain, days: 7, forage: true, pace: 10 });
      for (let stops = 0; game.choices.length > 0 && stops < 50; stops++) game.arrange("decide", { answer: "go on" });
      expect(game.elapsed).toBe(7 * DAY);
    }
  });

  it("leaves a campaign of format 1 with its plain check, and no weather", () => {
    const game = table();
    game.campaign = readCampaign(readFileSync(new URL("../campaign/fixtures/version-1.json", import.meta.url), "utf8"));
    game.arrange("fight.end").arrange("travel", { terrain: "swamp", pace: 8, miles: 4 }, [6]);
    expect(game.dice).toEqual(["1d6"]);
  });
});

describe("a rest says beforehand what it will restore", () => {
  it("by the rules that are on, and takes no account of what may wander by", () => {
    const game = party(["base.sleep", "base.rations"])
      .set("Ada", { hp: 5 })
      .do("gear.add", { who: "Ada", item: "rations" })
      .do("go", { place: "wilds" });
    expect(restOutlook(game.campaign, "rest", { length: 1, unit: "hour" })).toEqual(["Everyone: no change"]);
    expect(restOutlook(game.campaign, "rest", { length: 1, unit: "day" })).toEqual([
      "Ada: +2 hp, -1 Rations",
      "Bo: becomes unfed",
    ]);
    expect(game.do("rest", { length: 1, unit: "day" }, calm(6)).of("Ada").hp).toBe(7);
  });

  it("in the singular, for one casting", () => {
    const game = tableFor("base").add("Ada", { class: "magic-user", mana: 0 });
    expect(restOutlook(game.campaign, "rest", { length: 8, unit: "hour" })).toEqual(["Ada: +1 casting"]);
  });

  it("roughly, where that is rolled", () => {
    const game = tableFor("classic").add("Ada", { class: "classic.fighter" }).set("Ada", { hp: 1 });
    expect(restOutlook(game.campaign, "rest", { length: 3, unit: "day" })).toEqual(["Ada: about +6 hp"]);
  });
});

it("tells of a day's eating by what is left, and eats one use of rations that are written with their uses", () => {
  const game = tableFor("odd")
    .add("Ada", { gear: ["Rations (2 uses)"] })
    .add("Bo");
  game.arrange("rule.off", { rule: "odd.roaming" }).arrange("go", { place: "wilds" });
  const day = () => {
    let heard = game.arrange("wait", { length: 1, unit: "day" }).heard;
    while (game.choices.length > 0) heard += game.arrange("decide", { answer: "go on" }).heard;
    return heard;
  };
  expect(day()).toContain("Ada is down to 1 × Rations. Bo is deprived.");
  expect(day()).toContain("Ada is out of Rations.");
});

it.each([
  ["Heavy rain", "rain"],
  ["cold, drizzling", "rain"],
  ["a thunderstorm", "storm"],
  ["Blizzard", "snow"],
  ["no wind, but hot", "heat"],
  ["cloudy, no rain", "sun"],
  ["rainbows", "sun"],
])("marches in %s as in %s", (typed, kind) => {
  const [described, named] = [typed, kind].map((weather) => {
    const game = party().arrange("go", { place: "wilds" });
    const isFair = game.do("travel.set", { weather }).said.includes("counts as fair");
    return [isFair, game.do("travel", { miles: 1 }, []).elapsed];
  });
  expect(described).toEqual(named);
});

it("says when no rule knows the weather that is typed", () => {
  const game = tableFor("classic").add("Ada").arrange("go", { place: "wilds" });
  expect(game.do("travel.set", { weather: "hail" }).said).toContain("counts as fair");
  expect(game.do("travel.set", { weather: "Storm" }).said).toBe("The weather is Storm.");
});
