import { escapeUTF8 } from "entities/escape";
import Papa from "papaparse";
import { slug } from "../../tables/ids.ts";
import { BREAK, type FlatTable, type Flattener, portableDice, written } from "./flatten.ts";

export interface ExportFile {
  readonly name: string;
  readonly text: string;
}

export type Writer = (flat: Flattener, title: string) => ExportFile[];

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
const withoutBrackets = (text: string): string =>
  text.replace(/\[(?=\[|$)|\](?=\])|^\]/g, (bracket) => (bracket === "[" ? `[${BREAK}` : `${BREAK}]${BREAK}`));
const hyphenated = ({ name }: FlatTable): string => name.replaceAll(" ", "-");

/** Ranges are two columns, since a spreadsheet would turn 1-3 into a date. */
export const writeCsv: Writer = ({ tables, notes }, title) => {
  const as = {
    text: withoutBrackets,
    dice: (dice: string) => `[[${dice}]]`,
    table: ({ name }: FlatTable) => `[[${name}]]`,
  };
  const rows = tables.flatMap((table) => [
    [table.name],
    [`${table.dice} from`, "to", "Result"],
    ...table.rows.map(({ min, max, pieces }) => [min, max, written(pieces, as)]),
    [],
  ]);
  if (tables.length > 1)
    notes.add("a spreadsheet cannot roll a nested table, so each is named in [[brackets]] and follows below");
  return [{ name: `${slug(title)}.csv`, text: `\ufeff${Papa.unparse(rows, { escapeFormulae: /^[-=+@\t\r']/ })}` }];
};

export const writeFoundry: Writer = ({ tables, notes }) => {
  const idOf = (table: FlatTable): string => `houserule${String(tables.indexOf(table)).padStart(7, "0")}`;
  const as = {
    text: (text: string) => escapeUTF8(withoutBrackets(text).replace(/[@&](?=\w+\[)/g, `$&${BREAK}`)),
    dice: (dice: string) => `[[${portableDice(dice)}]]`,
    table: (table: FlatTable) => `@UUID[RollTable.${idOf(table)}]{${table.name}}`,
  };
  if (tables.length > 1) {
    notes.add(
      "Foundry imports one table at a time and gives it a new id, so links to nested tables must be made again there",
    );
  }
  return tables.map((table) => {
    const results = table.rows.map(({ min, max, weight, pieces }) => ({
      type: "text",
      text: written(pieces, as),
      weight,
      range: [min, max],
      drawn: false,
    }));
    // Foundry refuses a version newer than itself, and migrates an older one.
    const data = {
      _id: idOf(table),
      name: table.name,
      formula: table.dice,
      replacement: true,
      displayRoll: true,
      results,
      _stats: { coreVersion: "12.331" },
    };
    return { name: `${slug(table.name)}.json`, text: `${JSON.stringify(data)}\n` };
  });
};

export const writeRoll20: Writer = ({ tables, notes }, title) => {
  const as = {
    text: (text: string) => withoutBrackets(oneLine(text)).replace(/[@%?&${](?=\{)|<(?=%%)|#(?=\S)/g, `$&${BREAK}`),
    dice: (dice: string) => `[[${portableDice(dice)}]]`,
    table: (table: FlatTable) => `[[1t[${hyphenated(table)}]]]`,
  };
  const encoded = (text: string): string =>
    text.replaceAll("[", "<%%91%%>").replaceAll("]", "<%%93%%>").replaceAll("--", "<%%-%%>");
  const lines = tables.flatMap((table) => [
    `!import-table --${hyphenated(table)} --show`,
    ...table.rows.map(
      ({ weight, pieces }) =>
        `!import-table-item --${hyphenated(table)} --${encoded(written(pieces, as)) || BREAK} --${weight} --`,
    ),
  ]);
  if (tables.some(({ rows }) => rows.some(({ pieces }) => pieces.some((piece) => !("text" in piece))))) {
    notes.add("Roll20 rolls dice and tables inside a row only with a script such as RecursiveTable");
  }
  return [{ name: `${slug(title)}.txt`, text: `${lines.join("\n")}\n` }];
};

export const writeObsidian: Writer = ({ tables, notes }, title) => {
  const note = title.replace(/[[\]#^|`\\/:]/g, "");
  const blockId = (table: FlatTable): string =>
    slug(table.name.replace(/[^\w ]/g, "")) + (/[^\w ]/.test(table.name) ? `t${tables.indexOf(table)}` : "");
  const as = {
    text: (text: string) =>
      withoutBrackets(oneLine(text))
        .replace(/[\\`*_[\]<&~$]/g, "\\$&")
        .replaceAll("|", "&#124;"),
    dice: (dice: string) => `\`dice: ${portableDice(dice)}\``,
    table: (table: FlatTable) => `\`dice: [[${note}^${blockId(table)}]]\``,
  };
  const sections = tables.map((table) => {
    const rows = table.rows.map(
      ({ min, max, pieces }) => `| ${min === max ? min : `${min}-${max}`} | ${written(pieces, as)} |`,
    );
    return `## ${table.name}\n\n| dice: ${table.dice} | Result |\n|---|---|\n${rows.join("\n")}\n\n^${blockId(table)}\n`;
  });
  if (tables.length > 1) notes.add(`nested rolls work only while the note is named ${note}`);
  if (tables.some(({ rows }) => rows.some(({ min, max }) => min < 0 && min !== max)))
    notes.add("Dice Roller cannot read a range that starts below 0");
  return [{ name: `${note}.md`, text: sections.join("\n") }];
};

export const writeTracery: Writer = (flat, title) => {
  const symbol = (table: FlatTable): string => `#${hyphenated(table)}#`;
  const as = {
    text: (text: string) => text.replace(/[#[\]\\]/g, "\\$&"),
    dice: (dice: string) => symbol(flat.totalsTable(dice)),
    table: symbol,
  };
  const grammar = new Map<string, string[]>();
  // The list grows on the way, as dice are given tables of their own.
  for (const table of flat.tables) {
    grammar.set(
      hyphenated(table),
      table.rows.flatMap(({ weight, pieces }) => Array<string>(weight).fill(written(pieces, as))),
    );
  }
  const [first] = flat.tables;
  if (first && !grammar.has("origin")) grammar.set("origin", [symbol(first)]);
  return [{ name: `${slug(title)}.json`, text: `${JSON.stringify(Object.fromEntries(grammar), null, 1)}\n` }];
};
