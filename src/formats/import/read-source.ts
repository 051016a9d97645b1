import { InputError } from "../../dice/errors.ts";
import type { Block } from "./document.ts";
import type { Found } from "./draft.ts";
import { isPerchance, readPerchance } from "./tools/perchance.ts";

/** A document in which tables must be looked for, or another tool's file in which they are already marked. */
export type Source = { readonly format: string } & ({ readonly blocks: readonly Block[] } | { readonly found: Found });

const HTML =
  /^\s*<(?:!doctype|\?xml|!--|html|head|meta|body|div|table|[ou]l|p|h[1-6]|span|b|section|article|script|style)\b/i;

/** Tells the format from the text, with the file's ending as a hint, and loads only the reader that it needs. */
export async function readSource(text: string, ending: string): Promise<Source> {
  if (ending === "json" || /^\s*(?:\{\s*["}]|\[\s*[{"])/.test(text)) return readData(parseJson(text));
  if (/^ya?ml$/.test(ending) || (/^results:/m.test(text) && /^formula:/m.test(text)))
    return readData(await parseYaml(text));
  if (/^[ \t]*!import-table/m.test(text))
    return { format: "Roll20", found: (await import("./tools/roll20.ts")).readRoll20(text) };
  if (/^;[^;\n]+\n(?:(?:#.*)?\n){0,20}\d+,/m.test(text)) {
    return { format: "Hex Describe", found: (await import("./tools/hex-describe.ts")).readHexDescribe(text) };
  }
  if (/^x?html?$/.test(ending) || (ending !== "md" && HTML.test(text))) {
    return { format: "HTML", blocks: (await import("./containers/html.ts")).htmlBlocks(text) };
  }
  const isSheet = /^[ct]sv$/.test(ending);
  if (!isSheet && isPerchance(text)) return { format: "Perchance", found: readPerchance(text) };
  const { delimiterOf, delimitedBlocks } = await import("./containers/delimited.ts");
  const delimiter = ending === "md" ? undefined : delimiterOf(text, isSheet);
  if (delimiter) return { format: delimiter === "\t" ? "TSV" : "CSV", blocks: delimitedBlocks(text, delimiter) };
  return { format: "text or Markdown", blocks: (await import("./containers/markdown.ts")).markdownBlocks(text) };
}

/** One value, or one on each line. */
function parseJson(text: string): unknown[] {
  const lines = text
    .trim()
    .split("\n")
    .filter((line) => line.trim());
  const isJsonLines = lines.length > 1 && lines.every((line) => /^\{.*\}$/s.test(line.trimEnd()));
  try {
    return (isJsonLines ? lines : [text]).map((json) => JSON.parse(json));
  } catch (error) {
    throw new InputError(`this looks like JSON, but is damaged: ${(error as Error).message}`);
  }
}

async function parseYaml(text: string): Promise<unknown[]> {
  const { parseAllDocuments } = await import("yaml");
  try {
    return parseAllDocuments(text, { logLevel: "silent", prettyErrors: false }).map((document) => {
      if (document.errors[0]) throw document.errors[0];
      return document.toJS();
    });
  } catch (error) {
    throw new InputError(`this looks like YAML, but is damaged: ${(error as Error).message}`);
  }
}

async function readData(values: readonly unknown[]): Promise<Source> {
  const [{ isFoundryTable, readFoundry }, { isGrammar, readTracery }] = await Promise.all([
    import("./tools/foundry.ts"),
    import("./tools/tracery.ts"),
  ]);
  // An adventure or a compendium export holds its tables one level down.
  const inside = (value: unknown): unknown[] =>
    typeof value === "object" && value && !isFoundryTable(value) ? Object.values(value).flat() : [value];
  const tables = values.flatMap(inside).filter(isFoundryTable);
  if (tables.length > 0) return { format: "Foundry RollTable", found: readFoundry(tables) };
  const [first] = values;
  const grammar = Array.isArray(first) ? { List: first } : first;
  if (isGrammar(grammar)) return { format: "Tracery", found: readTracery(grammar) };
  throw new InputError("no table was found: this data is neither a Foundry RollTable nor a Tracery grammar");
}
