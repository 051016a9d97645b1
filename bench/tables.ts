import { createRequire } from "node:module";
import { Lexer } from "marked";
import { formats, library } from "./built.ts";
import { check, milliseconds, rates, report, short } from "./measure.ts";

const tracery = createRequire(import.meta.url)("tracery-grammar");

const rows = (text: (at: number) => string): string[] => Array.from({ length: 20 }, (_, at) => text(at));

const GRAMMAR = {
  origin: rows((at) => `Scene ${at}: #who# meets #who# at #where#.`),
  who: rows((at) => `a #mood# traveller ${at}`),
  where: rows((at) => `the #mood# place ${at}`),
  mood: rows((at) => `mood${at}`),
};

function post(sections: number): string {
  const section = (at: number): string =>
    `## Region ${at}\n\nThe road bends here, and **few** come back along it. Roll when the party camps.\n\n` +
    `| d20 | Encounter |\n|---|---|\n${rows((row) => `| ${row + 1} | 2d4 wolves with a *grudge*, band ${row} |`).join("\n")}\n\n` +
    `### Finds ${at} (d20)\n\n${rows((row) => `${row + 1}. A lantern that has lost its way, number ${row}`).join("\n")}\n`;
  return Array.from({ length: sections }, (_, at) => section(at)).join("\n");
}

export async function run(): Promise<void> {
  const content = library.createContent([
    formats.toPack(await formats.importTables(JSON.stringify(GRAMMAR), { name: "g" })),
  ]);
  const grammar = tracery.createGrammar(GRAMMAR);
  const contenders = {
    ours: () => library.roll("g.origin", { content }).text,
    tracery: () => grammar.flatten("#origin#"),
  };
  check(new Set(Object.values(contenders).map((next) => next().replace(/\d+/g, ""))).size === 1, "the grammar");
  const [ours = 0, theirs = 0] = rates(contenders, 200).values();
  report("a three-level table", `${short(ours)}/s`, `tracery-grammar ${short(theirs)}/s`, ours / theirs, "5x");

  const [small, large] = [post(100), post(1000)];
  check((await formats.importTables(large)).tables.length === 2000, "the import");
  const [once, tenfold] = [
    await milliseconds(() => formats.importTables(small)),
    await milliseconds(() => formats.importTables(large)),
  ];
  const bare = await milliseconds(() => Lexer.lex(large));
  report(
    `importing ${short(large.length / 1e6)} MB of Markdown`,
    `${short(tenfold)} ms`,
    `marked's lexer ${short(bare)} ms`,
    tenfold / bare,
    "at most 3x its time",
  );
  report(
    "the same import",
    `${short(tenfold)} ms`,
    `a tenth of it ${short(once)} ms`,
    tenfold / once,
    "at most 12x its time",
  );
}
