import { parseDocument, stringify } from "yaml";
import * as z from "zod/mini";
import type { Pack } from "../../content/entry.ts";
import { capitalized } from "../../rules/words.ts";
import type { Reporter } from "./problem.ts";

const FORMAT = 1;
const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const KEYS = ["pack", "credit", "url", "terms", "format"] as const;

// Other keys are left alone, since Obsidian and site generators keep their own there.
const frontMatterSchema = z.partial(
  z.object({ pack: z.string(), credit: z.string(), url: z.string(), terms: z.string(), format: z.string() }),
);

export type About = Partial<Omit<Pack, "entries">>;

interface FrontMatter {
  readonly about: About;
  /** The rest of the file, with blank lines in place of the front matter. Empty if its format is too new. */
  readonly body: string;
}

export function readFrontMatter(source: string, report: Reporter): FrontMatter {
  const [whole, yaml] = FRONT_MATTER.exec(source) ?? [];
  if (whole === undefined || yaml === undefined) return { about: {}, body: source };
  const body = whole.replace(/[^\n]+/g, "") + source.slice(whole.length);
  const lineOf = (key: string): number => whole.split("\n").findIndex((line) => line.toLowerCase().startsWith(key)) + 1;
  // The failsafe schema reads every value as text, so a pack may be called `007` or `No`.
  const document = parseDocument(yaml, { schema: "failsafe", prettyErrors: false, logLevel: "silent" });
  const [fault] = document.errors;
  if (fault) {
    const line = lineOf("---") + yaml.slice(0, fault.pos[0]).split("\n").length;
    report.error(line, `front matter: ${fault.message}; put quotes round a value that has a colon in it`);
    return { about: {}, body };
  }
  const given = KEYS.map((key) => [
    key,
    document.get(key) ?? document.get(capitalized(key)) ?? document.get(key.toUpperCase()),
  ]);
  const parsed = frontMatterSchema.safeParse(Object.fromEntries(given.filter(([, value]) => value !== undefined)));
  if (!parsed.success) {
    for (const { path } of parsed.error.issues)
      report.error(lineOf(String(path[0])) || 1, `${String(path[0])} must be text`);
    return { about: {}, body };
  }
  const { pack, format = FORMAT, ...rest } = parsed.data;
  if (Number(format) === FORMAT) return { about: { ...(pack && { name: pack }), ...rest }, body };
  report.error(
    lineOf("format") || 1,
    `this pack is in format ${format}, and this Houserule reads only format ${FORMAT}`,
  );
  return { about: {}, body: "" };
}

export function writeFrontMatter({ name, credit, url, terms }: Pack): string {
  const lines = Object.entries({ pack: name, credit, url, terms }).flatMap(([key, value]) => {
    if (value === undefined) return [];
    // Quotes allow escapes, which keep HTML and line breaks out of the file.
    const isPlain = !/[<\p{Cc}\u2028\u2029\ufeff]/u.test(value);
    const escaped = JSON.stringify(value).replace(/[<\u007f-\u009f\u2028\u2029\ufeff]/g, unicodeEscape);
    return [isPlain ? stringify({ [key]: value }, { lineWidth: 0 }) : `${key}: ${escaped}\n`];
  });
  return `---\n${lines.join("")}format: ${FORMAT}\n---`;
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
