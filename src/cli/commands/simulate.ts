import { availableParallelism } from "node:os";
import { perform } from "../../campaign/campaign.ts";
import { demoCampaign } from "../../campaign/demo.ts";
import { MODULE_FIELDS } from "../../campaign/presets.ts";
import { InputError } from "../../dice/errors.ts";
import { isNotation } from "../../dice/notation/parse.ts";
import { ruleCalled } from "../../engine/house-rules/actions.ts";
import type { Modules } from "../../engine/slots.ts";
import { parseFields } from "../../rules/fields.ts";
import { canActInAFight, cautionsOf } from "../../simulate/cautions.ts";
import { describeTally, isOn, matchupOf, type SimulateOptions, type Tally } from "../../simulate/simulate.ts";
import { TACTICS } from "../../simulate/tactics.ts";
import { contentIn, userPacks } from "../campaign-actions.ts";
import { openCampaignFile } from "../campaign-file.ts";
import { columns, print, printJson, warn, wrap } from "../io.ts";
import { addExamples, jsonOption, packOption, repeated, type Setup, wholeNumber } from "../options.ts";
import { simulateInParallel } from "../simulate-pool.ts";

interface Options {
  readonly encounter?: string;
  readonly foes?: string[];
  readonly versus?: string[];
  readonly rule?: string[];
  readonly pack?: string[];
  readonly fights: number;
  readonly workers: number;
  readonly seed?: string;
  readonly json?: boolean;
}

const INTERRUPTED = 130;

export const setUp: Setup = (command) => {
  addExamples(
    command,
    "simulate game.json --encounter Ambush --versus harm=endurance",
    "simulate --foes 4:bandit",
    "simulate game.json --rule critical.hits",
  )
    .argument("[file]", "the campaign whose party fights; the demo's unless given")
    .option("--encounter <name>", "a prepared encounter; the latest unless given")
    .option("--foes <count:id>", "monsters to fight in place of an encounter", repeated)
    .option("--versus <changes>", "also run it with other modules or house rules, as harm=armor,cleave=on", repeated)
    .option("--rule <id>", "also run it with this house rule switched the other way", repeated)
    .option("--fights <n>", "how many", wholeNumber("--fights", 1, 100_000_000), 10_000)
    .option("--workers <n>", "how many threads", wholeNumber("--workers", 1, 64), Math.min(8, availableParallelism()))
    .option("--seed <seed>", "the same seed gives the same answer")
    .addOption(packOption())
    .addOption(jsonOption())
    .action(run);
};

function changesIn(typed: string, base: Modules): Pick<SimulateOptions, "modules" | "rules"> {
  const pairs = typed.split(",").map((pair) => pair.split("=").map((word) => word.trim()));
  if (pairs.some((pair) => pair.length !== 2))
    throw new InputError("--versus takes pairs such as harm=endurance, or a house rule's id with =on or =off");
  const isRule = ([, value]: string[]): boolean => value === "on" || value === "off";
  return {
    modules: parseFields(MODULE_FIELDS, { ...base, ...Object.fromEntries(pairs.filter((pair) => !isRule(pair))) }),
    rules: Object.fromEntries(pairs.filter(isRule).map(([rule, value]) => [rule, value === "on"])),
  };
}

/** `4:bandit`, `bandit:4` or `bandit`. */
function monsterAndCount(typed: string): string[] {
  // A stat block has colons of its own.
  const [first = "", ...rest] = typed.split(":");
  if (rest.length > 0 && isNotation(first)) return [rest.join(":"), first];
  return rest.length === 1 && isNotation(rest[0] ?? "") ? [first, ...rest] : [typed];
}

async function run(path: string | undefined, options: Options): Promise<void> {
  const { encounter, fights, workers, seed = 0 } = options;
  const packs = await userPacks(options.pack);
  const campaign = (options.foes ?? []).reduce(
    (before, foes, at) => {
      const [monster, count] = monsterAndCount(foes);
      return perform(
        before,
        "encounter.add",
        { monster, count, encounter: "Simulated foes" },
        { seed: `${seed} ${at}`, packs },
      );
    },
    path ? openCampaignFile(path) : demoCampaign(),
  );
  const switched = (options.rule ?? []).map((rule) => `${rule}=${isOn(campaign, rule, packs) ? "off" : "on"}`);
  const versus = [...(options.versus ?? []), ...switched];
  const matchups = [{}, ...versus.map((typed) => changesIn(typed, campaign.state.modules))].map((changes) =>
    matchupOf(campaign, { ...changes, encounter, seed, packs }),
  );
  const content = await contentIn(campaign, options.pack);
  const cautions = [
    ...matchups.slice(0, 1).flatMap(cautionsOf),
    ...(options.rule ?? [])
      .map((rule) => ruleCalled(rule, content))
      .filter((rule) => !canActInAFight(rule))
      .map(({ name }) => `${name} does nothing in a fight, so it makes no difference here.`),
  ];
  for (const caution of cautions) warn(`warning: ${caution}`);
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  const tallies: Tally[] = [];
  for (const matchup of matchups) {
    const onProgress = (done: number): unknown =>
      process.stderr.isTTY && process.stderr.write(`\r${Math.floor((100 * done) / fights)}% `);
    if (!stop.signal.aborted)
      tallies.push(await simulateInParallel(matchup, fights, { workers, signal: stop.signal, onProgress }));
  }
  if (process.stderr.isTTY) process.stderr.write("\r     \r");
  if (stop.signal.aborted) {
    warn("Interrupted: these are the fights that were finished.");
    process.exitCode = INTERRUPTED;
  }
  if (options.json) {
    const played = matchups.map(({ state: { modules, rules = [] } }) => ({ modules, rules }));
    return printJson({ tactics: TACTICS, results: tallies.map((tally, at) => ({ ...played[at], ...tally })) });
  }
  const described = tallies.map(describeTally);
  const width = Math.max(20, ...versus.map(({ length }) => length));
  const across = (cells: readonly string[]): string => cells.map((cell) => cell.padEnd(width)).join(" ");
  const rows = (described[0] ?? []).map(
    ([label], row) => [label, across(described.map((column) => column[row]?.[1] ?? ""))] as const,
  );
  print(`${columns([["", across(["as played", ...versus])], ...rows])}\n\n${wrap(`Tactics: ${TACTICS}`)}`);
}
