// What stands between a spell's name and its text: `Cleric 2, Magic-User 3`, `Range: 60'`, `R: T: D:`.
import { trimmed } from "../../../content/printed/brackets.ts";

export const LONGEST_NAME = 60;

export interface Header {
  readonly range?: string;
  readonly target?: string;
  readonly duration?: string;
  readonly level?: number;
  readonly classes?: Readonly<Record<string, number>>;
  /** Labelled values that a spell has no field for. */
  readonly notes: readonly string[];
}

const LABELS = {
  range: "Range|R",
  target: "Targets|Target|Area of Effect|Area|Effect|AoE|AOE|T",
  duration: "Duration|D",
  level: "Spell Level|Level|Classes|Class|Tier|Rank",
  note: "Casting Time|Cast|Components|Saving Throw|Save|School|Sphere|Cost|Resist|Type|Reversible",
};
const SPELLINGS = Object.values(LABELS).flatMap((spellings) => spellings.split("|"));
const LABEL = new RegExp(
  `(?<![\\p{L}'’])(?:${Object.entries(LABELS)
    .map(([field, spellings]) => `(?<${field}>${spellings}|${spellings.toUpperCase()})`)
    .join("|")}) ?:`,
  "gu",
);
const CLASS =
  "(?:anti-)?cleric(?:al)?|magic[- ]user|magic(?=[- ]spells)|mu|druid(?:ic)?|illusionist|wizard|mage|priest|elf|paladin|ranger|necromancer|bard|witch|sorcerer|arcane|divine";
/** Where a header is printed in two columns: `Range: touch Cleric 1`. */
const CLASSES_AFTER_A_VALUE = new RegExp(String.raw`^(.+?) ((?:${CLASS}) \d.*)$`, "i");
const NAME_THEN_RANK = /^(.+?) ?[(,:–—-]? ?\b((?:cleric|magic|druid|illusionist|level|lvl|tier|\d)[^(]*)$/i;
/** Any class may be a word of the name too, so a mark must set it off. */
const NAME_THEN_CLASS = new RegExp(String.raw`^(.+?)(?: ?[(:–—]|,| -) ?((?:${CLASS})\b[^(]*\d[^(]*)$`, "i");
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
const CLASS_OR_LEVEL = new RegExp(
  String.raw`\b(?:(${CLASS})s?\b|([0-9])(?:st|nd|rd|th)?\b|(${ORDINALS.join("|")})\b)`,
  "gi",
);
const FILLER = /\b(?:spells?|level|lvl|tier|circle|and|or)\b|[\s,;:/()&.–—-]/gi;
const OTHER_NAMES: Readonly<Record<string, string>> = {
  mu: "magic-user",
  magic: "magic-user",
  "magic user": "magic-user",
  clerical: "cleric",
  druidic: "druid",
};

const BARE_LABEL =
  /^(?:range|duration|level|area of effect|casting time|components|saving throw)(?= [^:]{1,60}(?<!\.)$)/i;

/** An `Effect` that is a sentence is the text of the spell, and any other is its area. */
const SENTENCE = /(?:\S+ ){4}.*[.!]$/;
/** `D: 1 turn. The target must save.` */
const BEFORE_ITS_TEXT = /\. (?=\p{Lu}\p{Ll}*(?: \S+){2})/u;
const RANGE_THEN_DURATION = /^Range:? (.{1,60}?[,;]) duration:/;
/** `Level 1. Range 30'. Duration instant.` */
const SENTENCES_OF_LABELS = /^(?:Level \d[.,;] )?Range [^:.,;]{1,30}[.,;] Duration /;
const LABEL_IN_A_SENTENCE = /(?:^|[.,;] )(Level|Range|Duration) /g;
/** `3rd-level evocation (reversible)` */
const LEVEL_AND_SCHOOL = /^[1-9](?:st|nd|rd|th)[- ](?:level|lvl)(?:[ /(]+(?!spells)\p{L}+\)?){1,4}$/iu;
const SPEAKS_OF_LEVELS = /level|lvl|tier|circle|\d\W?(?:st|nd|rd|th)\b/i;
const OPENS_WITH_A_LEVEL = /^(?:(?:level|tier|circle) \d|\d(?:st|nd|rd|th)[- ](?:level|tier|circle))\b/i;
/** `Reversible: no,` */
const OTHER_LABEL = /^[\p{L}. ]{2,20}: (\S.*)[,;|] ?$/u;

/** Some books print `Range 60'`, a label to a line, or run the labels on as a sentence. */
export function withColon(text: string): string {
  if (!/^\p{Lu}/u.test(text)) return text;
  if (SENTENCES_OF_LABELS.test(text))
    return text.replace(SENTENCES_OF_LABELS, (header) => header.replace(LABEL_IN_A_SENTENCE, " $1: ").trim());
  return text.replace(BARE_LABEL, "$&:").replace(RANGE_THEN_DURATION, "Range: $1 Duration:");
}

export const isLevelAndSchool = (text: string): boolean => LEVEL_AND_SCHOOL.test(text);

/** Whether what stands before the first of our labels is a labelled value too, and so no name. */
export function isOtherLabel(lead: string): boolean {
  const value = OTHER_LABEL.exec(lead)?.[1];
  return value !== undefined && !isClassLine(value);
}

/** Its value is on the next line, as in a list of definitions. */
export const isLabelAlone = (text: string): boolean => labelAt(text) === 0 && text.indexOf(":") === text.length - 1;

/** Where the first label in a line is, or -1. */
export const labelAt = (text: string): number => (text.includes(":") ? text.search(LABEL) : -1);

/** Whether some words say nothing but classes and levels. */
export function isClassLine(text: string): boolean {
  return (
    text.length <= 100 &&
    text.search(CLASS_OR_LEVEL) >= 0 &&
    /\p{L}/u.test(text) &&
    text.replace(CLASS_OR_LEVEL, "").replace(FILLER, "") === ""
  );
}

/** `Sleep (Magic-User 1)` is a name and a line of its header. */
export function spellNameIn(title: string): [name: string, ...rank: string[]] {
  const [, name = "", rank = ""] =
    NAME_THEN_CLASS.exec(title) ?? NAME_THEN_RANK.exec(title.replace(/(?<=[ (])L(?=\d\)?$)/, "Level ")) ?? [];
  const tidied = (text: string): string =>
    trimmed(text.replace(/^\d+[.)] |\*+| \(reversible\)/gi, "")).slice(0, LONGEST_NAME);
  return isClassLine(rank) && /\d/.test(rank) ? [tidied(name), rank] : [tidied(title)];
}

/** A heading that gives the class or the level of what is under it, as `Level 1 - High Magic` does. */
export const isRank = (title: string): boolean => isClassLine(title) || OPENS_WITH_A_LEVEL.test(title);

/** The label that a key of front matter stands for, such as `casting_time` or `aoe`. */
export function headerLabelOf(key: string): string | undefined {
  const words = key.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|[-_]/gu, " ").toLowerCase();
  return SPELLINGS.find((label) => label.toLowerCase() === words);
}

/** `Cleric 2, Magic-User 3`, `Tier 1, priest, wizard`, or a heading such as `Second Level Cleric Spells`. */
function classesIn(text: string): { names: string[]; levels: number[] } {
  const found = [...text.matchAll(CLASS_OR_LEVEL)];
  return {
    names: found.flatMap(([, name]) => (name ? (OTHER_NAMES[name.toLowerCase()] ?? name.toLowerCase()) : [])),
    levels: found.flatMap(([, name, digit, ordinal = ""]) =>
      name ? [] : Number(digit ?? ORDINALS.indexOf(ordinal.toLowerCase()) + 1),
    ),
  };
}

/** The 5 of `Chapter 5: Spells` is no level. */
function withoutOtherNumbers(heading: string): string {
  const givesALevel = SPEAKS_OF_LEVELS.test(heading) || (isClassLine(heading) && classesIn(heading).names.length > 0);
  return givesALevel ? heading : heading.replace(/\d/g, "");
}

/** `headings` are those that it stands under, nearest first. They give the class and level that it leaves out. */
export function readHeader(lines: readonly string[], headings: readonly string[]): Header {
  const values: Record<string, string> = {};
  const notes: string[] = [];
  const ranks: string[] = [];
  for (const line of lines.join("\n").replaceAll(":\n", ": ").split("\n")) {
    const labels = [...line.matchAll(LABEL)];
    const lead = line.slice(0, labels[0]?.index);
    if (isOtherLabel(lead)) notes.push(lead.replace(/[ ,;|]+$/, ""));
    else ranks.push(lead);
    labels.forEach(({ 0: label, index, groups = {} }, at) => {
      const field = Object.keys(groups).find((key) => groups[key]) as string;
      const whole = line
        .slice(index + label.length, labels[at + 1]?.index)
        .replace(/^ +|(?<=\w\S?) [–—•·-] $|[ ,;|]+$/g, "");
      const [, value = whole, rank = ""] = CLASSES_AFTER_A_VALUE.exec(whole) ?? [];
      const isTwoColumns = isClassLine(rank);
      if (field === "level" || (/^type/i.test(label) && isClassLine(whole))) ranks.push(whole);
      else if (/^effect/i.test(label) && SENTENCE.test(whole)) notes.unshift(whole);
      else if (field === "note" || values[field]) notes.push(`${label} ${whole}`);
      else {
        const [own = "", ...text] = (isTwoColumns ? value : whole).split(BEFORE_ITS_TEXT);
        values[field] = own;
        if (text.length > 0) notes.unshift(text.join(". "));
      }
      if (isTwoColumns && field !== "level") ranks.push(rank);
    });
  }
  const said = [ranks.join(", "), ...headings.map(withoutOtherNumbers)].map(classesIn);
  const names = said.find((each) => each.names.length > 0)?.names ?? [];
  const levels = said.find((each) => each.levels.length > 0)?.levels ?? [];
  const classes = names.map((name, at) => [name, levels[at] ?? levels.at(-1) ?? 1] as const);
  return {
    ...values,
    notes,
    ...(levels.length > 0 && { level: Math.min(...levels) }),
    ...(classes.length > 0 && { classes: Object.fromEntries(classes) }),
  };
}
