import { checkPack, formatProblem, isError } from "../../formats/pack/index.ts";
import { plural } from "../../rules/words.ts";
import { print, printJson, warn } from "../io.ts";
import type { Setup } from "../options.ts";
import { addExamples, jsonOption, packOption } from "../options.ts";
import { readPackAt } from "../pack-files.ts";
import { loadContent } from "../user-packs.ts";

export const setUp: Setup = (command) => {
  addExamples(command, "check my-tables.md")
    .argument("<paths...>", "packs: Markdown files, or folders of them")
    .addOption(packOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: { pack?: string[]; json?: boolean }) => {
      const read = paths.map(readPackAt);
      const under = [...(await loadContent(options.pack)).packs, ...read.map(({ pack }) => pack)];
      const problems = read.flatMap((pack) => checkPack(pack, under));
      const entries = read.reduce((count, { pack }) => count + pack.entries.length, 0);
      const errors = problems.filter(isError).length;
      if (options.json) printJson({ entries, problems });
      else for (const problem of problems) print(formatProblem(problem));
      warn(
        `${plural(entries, "entry", "entries")}, ${plural(errors, "error")}, ${plural(problems.length - errors, "warning")}`,
      );
      if (errors > 0) process.exitCode = 2;
    });
};
