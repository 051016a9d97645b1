import { availableParallelism } from "node:os";
import { perform } from "../../campaign/campaign.ts";
import { demoCampaign } from "../../campaign/demo.ts";
import { MODULE_FIELDS, type Modules } from "../../campaign/modules.ts";
import { InputError } from "../../dice/errors.ts";
import { parseFields } from "../../rules/fields.ts";
import { TACTICS } from "../../simulate/one-fight.ts";
import { describeTally, matchupOf, type Tally } from "../../simulate/simulate.ts";
import { openCampaign } from "../campaign-file.ts";
import { columns, print, printJson, warn, wrap } from "../io.ts";
import { addExamples, jsonOption, repeated, type Setup, wholeNumber } from "../options.ts";
import { simulateInParallel } from "../simulate-pool.ts";

interface Options {
  readonly encounter?: string;
  readonly foes?: string[];
  readonly versus?: string[];
  readonly fights: number;
  readonly workers: number;
  readonly seed?: string;
  readonly json?: boolean;
}

const INTERRUPTED = 130;

export const setUp: Setup = (command) => {
  addExamples(command, "simulate game.json --encounter Ambush --versus harm=endurance", "simulate --foes 4:bandit")
    .argument("[file]", "the campaign whose party fights; the demo's unless given")
    .option("--encounter <name>", "a prepared encounter; the latest unless given")
    .option("--foes <count:id>", "monsters to fight in place of an encounter", repeated)
    .option("--versus <modules>", "also run it with other modules, as harm=armor,attack=classic", repeated)
    .option("--fights <n>", "how many", wholeNumber("--fights", 1, 100_000_000), 10_000)
    .option("--workers <n>", "how many threads", wholeNumber("--workers", 1, 64), Math.min(8, availableParallelism()))
    .option("--seed <seed>", "the same seed gives the same answer")
    .addOption(jsonOption())
    .action(run);
};

function modulesIn(typed: string, base: Modules): Modules {
  const pairs = typed.split(",").map((pair) => pair.split("=").map((word) => word.trim()));
  if (pairs.some((pair) => pair.length !== 2)) throw new InputError("--versus takes pairs such as harm=endurance");
  return parseFields(MODULE_FIELDS, { ...base, ...Object.fromEntries(pairs) });
}

async function run(path: string | undefined, options: Options): Promise<void> {
  const { fights, workers, seed = 0, versus = [] } = options;
  const campaign = (options.foes ?? []).reduce(
    (before, foes, at) => {
      const [monster, count] = foes.split(":").reverse();
      return perform(
        before,
        "encounter.add",
        { monster, count, encounter: "Simulated foes" },
        { seed: `${seed} ${at}` },
      );
    },
    path ? openCampaign(path) : demoCampaign(),
  );
  const choices = [campaign.state.modules, ...versus.map((typed) => modulesIn(typed, campaign.state.modules))];
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  const tallies: Tally[] = [];
  for (const modules of choices) {
    const matchup = matchupOf(campaign, { encounter: options.encounter, modules, seed });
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
  if (options.json)
    return printJson({ tactics: TACTICS, results: tallies.map((tally, at) => ({ modules: choices[at], ...tally })) });
  const described = tallies.map(describeTally);
  const across = (cells: readonly string[]): string => cells.map((cell) => cell.padEnd(20)).join(" ");
  const rows = (described[0] ?? []).map(
    ([label], row) => [label, across(described.map((column) => column[row]?.[1] ?? ""))] as const,
  );
  print(`${columns([["", across(["as played", ...versus])], ...rows])}\n\n${wrap(`Tactics: ${TACTICS}`)}`);
}
