import { Command } from "commander";
import { isDice } from "../compendium/roll-notation.ts";
import type { Content } from "../content/content.ts";

/** What a command needs to roll a rule or a table. Dice notation needs none of it. */
export interface RuleContext {
  readonly content?: Content;
  inputFor(target: string): Record<string, unknown>;
}

/** The words that stand before any flag of a rule, read by the options that a command has so far. */
export function peek(command: Command, words: readonly string[]): { operands: string[]; packs: string[] } {
  const probe = new Command().exitOverride().copyInheritedSettings(command);
  for (const option of command.options) probe.addOption(option);
  const { operands } = probe.parseOptions([...words]);
  return { operands: operands.map((word) => word.trim()), packs: probe.getOptionValue("pack") ?? [] };
}

/** Gives a command the flags of the rules and tables that it is aimed at. */
export async function aimAt(
  command: Command,
  targets: readonly string[],
  packs: readonly string[],
): Promise<RuleContext> {
  const named = targets.filter((target) => !isDice(target));
  if (named.length === 0) return { inputFor: () => ({}) };
  const [{ ruleFor }, { addFieldOptions }, { loadContent }] = await Promise.all([
    import("../compendium/find.ts"),
    import("./field-options.ts"),
    import("./user-packs.ts"),
  ]);
  const content = await loadContent(packs);
  const collectors = new Map(
    named.map((target) => {
      const rule = ruleFor(target, content);
      return [target, addFieldOptions(command, rule.input, `Inputs of ${rule.id}:`)];
    }),
  );
  return { content, inputFor: (target) => collectors.get(target)?.() ?? {} };
}
