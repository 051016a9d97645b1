// The English of keyed adventures. The readers beside this file go by shape, and ask here about words.

/** The source of a pattern for any of some words, which commas part. */
export const anyWordOf = (words: string): string => `(?:${words.trim().split(/,\s+/).join("|")})`;
const anyOf = (words: string): RegExp => new RegExp(`\\b${anyWordOf(words)}\\b`, "i");

/** What may stand before a key, as in "Room 4". */
export const KEY_LABEL = anyWordOf("room, area, location, chamber, cave, hex, rm\\.?");

export const PLACE_WORD = anyOf(
  `(?:\\w*room|hall(?:way)?|chamber|crypt|tomb|vault|cell|cellar|cave|cavern|grotto|corridor,
  passage|passageway|tunnel|stair|stairway|staircase|entrance|entry|entryway|gate|gatehouse|door|doorway|landing|shrine,
  chapel|temple|altar|sanctum|library|study|kitchen|pantry|larder|barracks|quarters|armou?ry|forge|workshop|laboratory,
  storage|store|lair|nest|den|pit|well|pool|bridge|chasm|shaft|tower|court|courtyard|garden|gallery|foyer|vestibule,
  antechamber|alcove|prison|treasury|throne|ossuary|catacomb|stable|attic|roof|office|closet|ledge|mine)s?`.replace(
    /,\s+/g,
    "|",
  ),
);

/** What a room's description speaks of, and a table's row seldom does. */
export const FABRIC = anyOf(
  "doors?, walls?, floor, ceiling, corridor, passage, stairs, exits?, north, south, east, west",
);

/** In the title over a key. */
export const KEY_TITLE = anyOf("rooms, key, keyed, areas, locations, dungeon, level, floor, map, hexes");
/** A heading that says only that a key follows, and so is no name for the site. */
export const BARE_KEY_TITLE =
  /^(?:the |room |area |map |dungeon |hex |location |keyed |encounter )*(?:rooms?|key|areas?|locations?|hexes|dungeon|map|descriptions)(?: key| descriptions?)?:?$/i;
export const LEVEL_TITLE = anyOf("(?:sub-?)?level, floor, storey, basement, upper, lower");
/** A title that ends a key. */
export const BACK_MATTER =
  /^(?:appendi|bestiary|(?:new )?monsters|(?:new )?(?:magic )?items|conclu|aftermath|epilogue|credits|licen[cs]e|open game|comments|\d+ comments|posted by|labels:)/i;
export const WANDERING_TITLE = anyOf("wandering, wanderers, encounters?");

export const DIRECTIONS: Readonly<Record<string, string>> = {
  n: "north",
  ne: "northeast",
  e: "east",
  se: "southeast",
  s: "south",
  sw: "southwest",
  w: "west",
  nw: "northwest",
  u: "up",
  d: "down",
};
export const DOOR = anyOf("(?:trap ?)?doors?, gates?, portcullis, hatch, grate, grille, panel");
export const WAY =
  anyOf(`doorways?, arch(?:way)?, passage(?:way)?s?, corridors?, hall(?:way)?s?, tunnels?, stair(?:s|way|case|well)?,
  steps, ladder, shaft, chute, slide, ramp, bridge, path, trail, road, track, crack, crawl(?:way|space), opening, hole,
  chimney, fissure, exits?`);
export const LEADS =
  anyOf(`lead(?:s|ing)?, open(?:s|ing)? (?:on|in)?to, connect(?:s|ed|ing)?, continues?, go(?:es)?, descend(?:s|ing)?,
  ascend(?:s|ing)?, climbs?, runs?, drops?, slopes?, emerges?, back to, access`);
export const SECRET = anyOf("secret, hidden, concealed, hides?, conceals?, illusory, illusion, disguised, false wall");
export const LOCKED = /(?<!\bnot |n't )\b(?:locked|barred|bolted|padlocked|sealed)\b/i;
export const STUCK = /(?<!\bnot |n't )\b(?:stuck|jammed|swollen)\b/i;
export const ONE_WAY = anyOf("one[- ]way, chute");

/** Creatures that an adventure may name with no numbers, because the referee's own rulebook has them. */
export const CREATURES =
  `acolyte, ant, ape, bandit, banshee, basilisk, bat, bear, beetle, berserker, boar, brigand, bugbear,
  centaur, centipede, chimera, cockatrice, crab, crocodile, cultist, demon, devil, dog, doppelganger, dragon, dryad,
  elemental, frog, gargoyle, ghast, ghost, ghoul, giant, gnoll, goblin, golem, griffon, guard, hag, harpy, hobgoblin, hound,
  hydra, imp, jelly, kobold, leech, lich, lizard, lizardman, manticore, medusa, mimic, minotaur, mummy, ogre, ooze, orc,
  owlbear, pirate, pudding, rat, scorpion, shrieker, skeleton, slime, slug, snake, specter, spectre, spider, stirge, thug,
  toad, troglodyte, troll, vampire, wasp, wererat, werewolf, wight, wolf, worm, wraith, wyvern, zombie`.split(/,\s+/);
/** Words that make another kind of a creature, where "hungry" or "old" does not. */
export const KIND_OF_CREATURE = /^(?:giant|dire|cave|fire|frost|hill|stone|black|green|gr[ae]y|ochre|hell)$/;
/** After a creature's name, these still mean the creature: "3 goblin archers". */
export const ROLE =
  /^(?:warrior|guard|archer|scout|sentry|sentinel|soldier|raider|chief|chieftain|leader|shaman|king|queen|boss|captain|champion|priest|priestess|necromancer|wizard|sorcerer|mage)$/;
/** Before a creature's name, these say that it is not here to be met. */
export const NOT_ALIVE =
  anyOf(`dead, slain, stuffed, carved, painted, petrified, depict\\w*, portray\\w*, (?:mural|fresco|tapestry|painting|mosaic|relief|carving)s? show\\w*, shaped?, resembl\\w+, like, no,
  (?:statue|statuette|idol|carving|painting|mural|fresco|tapestry|image|relief|mosaic|corpse|body|bodie|remain|bone|skull|head|skeleton|form)s? of`);

export const TRAP_WORD =
  anyOf(`pit, darts?, (?:poison(?:ed)? )?needle, gas, blades?, scythe, spikes?, spears?, arrows?, crossbow, boulder, block,
  hammer, mallet, net, acid, fire, flames?, lightning, spores?, mou?ld, ceiling, rockfall, collapse, glyph, rune, tripwire, poison`);

export const TERRAIN_WORDS: Readonly<Record<string, RegExp>> = {
  swamp: anyOf("swamps?, marsh(?:es)?, bogs?, fens?, mire"),
  mountains: anyOf("mountains?, peaks?"),
  hills: anyOf("hills?, downs, moors?"),
  jungle: anyOf("jungles?"),
  forest: anyOf("forests?, woods?, woodland"),
  desert: anyOf("deserts?, dunes"),
  water: anyOf("lake, sea, ocean, water"),
  plains: anyOf("plains?, grass(?:land)?s?, farmland, fields, meadows?, steppe, clear"),
};

/** By the names that every game answers to. */
export const SAVES: Readonly<Record<string, RegExp>> = {
  poison: anyOf("poison, death, doom, con, constitution, fortitude"),
  paralysis: anyOf("paraly\\w+, petrif\\w+, stone, hold, str, strength"),
  breath: anyOf("breath, blast, dex, dexterity, reflex"),
  device: anyOf("wands?, devices?, rays?"),
  magic: anyOf("spells?, magic, wil, will, wis, wisdom"),
};

/** What a failed save may leave, by the id of its condition. */
export const AFFLICTIONS: Readonly<Record<string, RegExp>> = {
  dead: anyOf("or die, or be (?:killed|slain), or dies"),
  asleep: anyOf("a?sleep"),
  paralysed: anyOf("paraly[sz]ed"),
  petrified: anyOf("petrified, turn(?:ed)? (?:in)?to stone"),
  blind: anyOf("blind(?:ed)?"),
  unconscious: anyOf("unconscious, knocked out"),
  stunned: anyOf("stunned"),
  poisoned: anyOf("poisoned"),
};
