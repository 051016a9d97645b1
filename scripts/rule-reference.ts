import { bundledContent } from "../src/compendium/bundled.ts";
import { describeTarget } from "../src/compendium/describe.ts";
import { roll } from "../src/compendium/roll.ts";
import { RULES_BY_SUBJECT } from "../src/rules/all-rules.ts";
import type { Rule } from "../src/rules/define-rule.ts";

function section(rule: Rule): string {
  const { id, name, paragraphs, sections, rulings, errata, credit } = describeTarget(rule, bundledContent());
  const inputs = sections.flatMap(({ rows }) => rows).map(([flag, help]) => `| \`${flag}\` | ${help} |`);
  const fields = Object.keys(roll(rule, { seed: 1 }).result).map((field) =>
    field === rule.headline ? `**\`${field}\`**` : `\`${field}\``,
  );
  const notes = [...rulings.map((text) => `- Ruling: ${text}`), ...errata.map((text) => `- Erratum: ${text}`)];
  return [
    `### ${name}: \`${id}\``,
    ...paragraphs,
    inputs.length > 0 && ["| Input | Meaning |", "|---|---|", ...inputs].join("\n"),
    `Gives ${fields.join(", ")}.`,
    notes.join("\n"),
    `Credit: ${credit}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The text of docs/rules.md. */
export function ruleReference(): string {
  const subjects = Object.entries(RULES_BY_SUBJECT).flatMap(([subject, rules]) => [
    `## ${subject}`,
    ...rules.map(section),
  ]);
  const opening =
    "This page is made from the rules themselves, by `npm run docs`. The field in bold is the one that `odds` uses " +
    "when there is no `--of`.\nA ruling is our decision where a post is silent, and an erratum is a slip in a post.";
  return `${["# Rule reference", opening, ...subjects].join("\n\n")}\n`;
}
