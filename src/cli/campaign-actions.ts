import { type Command, Option } from "commander";
import { type Campaign, perform } from "../campaign/campaign.ts";
import { tableOf } from "../campaign/features.ts";
import { describeForecast } from "../campaign/forecast/describe.ts";
import { forecast } from "../campaign/forecast/forecast.ts";
import { restOutlook } from "../campaign/forecast/rest.ts";
import { contentOf, withOffered } from "../campaign/kept-packs.ts";
import { oddsIn, type RollInOptions, rollIn } from "../campaign/rolling.ts";
import { textOf } from "../campaign/views.ts";
import { bundledContent } from "../compendium/bundled.ts";
import { describeField } from "../compendium/describe.ts";
import type { OddsOptions } from "../compendium/odds.ts";
import type { Rolled } from "../compendium/roll-notation.ts";
import type { Content } from "../content/content.ts";
import type { Pack } from "../content/entry.ts";
import { enteredFor } from "../dice/rolling/hand.ts";
import type { PlayOptions } from "../dice/rolling/play.ts";
import { answersIn } from "../dice/rolling/record.ts";
import { activeFight } from "../engine/characters/find.ts";
import type { Action } from "../engine/feature.ts";
import type { JournalEntry } from "../engine/journal/journal.ts";
import { describeMethod } from "../odds/format.ts";
import type { Odds } from "../odds/odds.ts";
import { nameOfKey } from "../rules/fields.ts";
import { changeCampaignFile, openCampaignFile } from "./campaign-file.ts";
import { addFieldOptions } from "./field-options.ts";
import { columns, harmless, print, printJson, printStyled, styled } from "./io.ts";
import { addExamples, jsonOption, packOption } from "./options.ts";
import { addDiceOptions, type DiceOptions, withChosenDice } from "./physical-dice.ts";
import { readTextFile } from "./read-text.ts";
import { loadContent } from "./user-packs.ts";

interface Options extends DiceOptions {
  readonly pack?: string[];
  readonly json?: boolean;
  readonly odds?: boolean;
  readonly preview?: boolean;
}

export function entryToJson(entry: JournalEntry): object {
  const { changes: _changes, ...facts } = entry;
  return { text: textOf(entry), ...facts };
}

export async function userPacks(paths?: readonly string[]): Promise<readonly Pack[]> {
  return (await loadContent(paths)).packs.slice(bundledContent().packs.length);
}

/** What an action in a campaign can draw on: the user's packs, and the campaign's copies of any others. */
export async function contentIn({ packs, state }: Campaign, packPaths?: readonly string[]): Promise<Content> {
  return contentOf({ packs: withOffered(packs, await userPacks(packPaths)), state });
}

export function contentInFile(path: string, packPaths?: readonly string[]): Promise<Content> {
  return contentIn(openCampaignFile(path), packPaths);
}

/** Rolls in a campaign, each time from where the last roll left it. Nothing is saved until `recordRolls`. */
export async function rollerIn(
  path: string,
  target: string,
  asked: RollInOptions,
  packPaths?: readonly string[],
): Promise<(dice: PlayOptions) => Rolled> {
  const packs = await userPacks(packPaths);
  let campaign = openCampaignFile(path);
  return (dice) => {
    const after = rollIn(campaign, target, { ...asked, ...dice, packs });
    campaign = after.campaign;
    return after.rolled;
  };
}

export async function oddsInFile(
  path: string,
  packPaths?: readonly string[],
): Promise<(target: string, options: OddsOptions) => Odds> {
  const [campaign, packs] = [openCampaignFile(path), await userPacks(packPaths)];
  return (target, options) => oddsIn(campaign, target, { ...options, packs });
}

/** Writes down rolls that have been made: all of them, or none. */
export async function recordRolls(
  path: string,
  input: Record<string, unknown>,
  results: readonly Rolled[],
  packPaths?: readonly string[],
): Promise<void> {
  const packs = await userPacks(packPaths);
  await changeCampaignFile(path, (opened) =>
    results.reduce(
      (campaign, { rolls }) =>
        perform(campaign, "roll", input, { faces: enteredFor(rolls), answers: answersIn(rolls), packs }),
      opened,
    ),
  );
}

/** Takes an action in a campaign file. One that stops for a die or an answer lets go of the file, and starts again. */
async function act(path: string, id: string, input: Record<string, unknown>, options: Options): Promise<Campaign> {
  const packs = await userPacks(options.pack);
  return withChosenDice(options, (dice) =>
    changeCampaignFile(path, (campaign) => perform(campaign, id, input, { ...dice, packs })),
  );
}

const oddsOption = (): Option =>
  new Option("--odds", "say what it is likely to do, and do nothing").conflicts(["rolled", "ask"]);

async function printForecast(
  path: string,
  id: string,
  input: Record<string, unknown>,
  options: Options,
): Promise<void> {
  const { seed, answer } = options;
  const likely = forecast(openCampaignFile(path), id, input, { seed, answer, packs: await userPacks(options.pack) });
  if (options.json) return printJson(likely);
  const rows = describeForecast(likely);
  print(rows.length > 0 ? columns(rows) : "It would change nobody's numbers or conditions, and take no time.");
  print(`(${describeMethod(likely)}; nothing has been done)`);
}

const RESTS = ["rest", "camp"];

async function printOutlook(path: string, id: string, input: Record<string, unknown>, options: Options): Promise<void> {
  const outlook = restOutlook(openCampaignFile(path), id, input, { packs: await userPacks(options.pack) });
  if (options.json) printJson({ outlook });
  else print([...outlook, "(if nothing disturbs it; nothing has been done)"].join("\n"));
}

export function addAction(command: Command, action: Action): void {
  const fields = Object.entries(action.input);
  const positional = fields.slice(0, action.positional);
  for (const [key, field] of positional) command.argument(`[${nameOfKey(key)}]`, describeField(field));
  addDiceOptions(command).addOption(oddsOption()).addOption(packOption()).addOption(jsonOption());
  if (RESTS.includes(action.id))
    command.option("--preview", "say what it will restore if nothing disturbs it, and do nothing");
  const flags = addFieldOptions(command, Object.fromEntries(fields.slice(action.positional)));
  addExamples(command, `campaign ${action.id} game.json ${action.example}`.trim()).action(async () => {
    const [path = "", ...words] = command.args;
    const typed = Object.fromEntries(words.map((word, at) => [positional[at]?.[0], word.trim()]));
    const options = command.opts<Options>();
    const input = { ...action.fromOutside?.(), ...typed, ...flags() };
    // A whole sheet is too long to type, so the command names its file.
    if (typeof input.sheet === "string") input.sheet = readTextFile(input.sheet);
    if (options.preview) return printOutlook(path, action.id, input, options);
    if (options.odds) return printForecast(path, action.id, input, options);
    const campaign = await act(path, action.id, input, options);
    const entry = campaign.journal.done?.entry as JournalEntry;
    if (options.json) return printJson(entryToJson(entry));
    for (const { text, secret } of entry.lines)
      printStyled(secret ? styled("dim", `[secret] ${text}`) : harmless(text));
    const fight = activeFight(campaign.state);
    const table = tableOf(campaign.state, contentOf(campaign));
    for (const advice of fight ? table.ruleset.hooks.advice(table, fight) : []) print(advice);
  });
}
