import { planCraft } from "../../compendium/plan-craft.ts";
import { craft } from "../../modules/downtime/rules/craft.ts";
import { formatPercent } from "../../odds/format.ts";
import { coins } from "../../rules/game/game.ts";
import { plural } from "../../rules/words.ts";
import { addFieldOptions } from "../field-options.ts";
import { columns, print, printJson } from "../io.ts";
import type { Setup } from "../options.ts";
import { addExamples, jsonOption, packOption, wholeNumber } from "../options.ts";
import { loadContent } from "../user-packs.ts";

export const setUp: Setup = (command) => {
  addExamples(command, "plan --activity scroll --library --chance 75")
    .option("--chance <percent>", "the wanted chance of success", wholeNumber("--chance", 1, 100), 50)
    .addOption(packOption())
    .addOption(jsonOption());
  const { activity, spellLevel, library, intMod } = craft.input;
  const job = addFieldOptions(command, { activity, spellLevel, library, intMod });
  command.action(async (options: { chance: number; pack?: string[]; json?: boolean }) => {
    const content = await loadContent(options.pack);
    const plans = planCraft(job(), options.chance / 100, content);
    if (options.json) return printJson(plans);
    const rows = plans.map(({ cost, weeks, chance, extraWeeks, extraObols }) => {
      const flags = `--extra-weeks ${extraWeeks} --extra-obols ${extraObols}`;
      return [`${coins(cost, content)}, ${plural(weeks, "week")}`, `${formatPercent(chance)} with ${flags}`] as const;
    });
    print(`Cheapest first, then quicker:\n${columns(rows)}`);
  });
};
