import { useEffect } from "preact/hooks";
import { type Campaign, perform, undo } from "../../../campaign/campaign.ts";
import { activeFight } from "../../../engine/characters/find.ts";
import { isFighting } from "../../../engine/fight/harm.ts";
import type { State } from "../../../engine/state.ts";
import { loadLanguage } from "../../data/language-on-demand.ts";
import { useOpen } from "../../data/open-campaign.ts";
import { helperNow } from "../../work/use-forecasts.ts";

const PAUSE_MS = 2000;

/** Code is several times slower the first time that it runs, so an action is taken once and thrown away. */
async function rehearse(id: string, inputFor?: (state: State) => Record<string, unknown>): Promise<void> {
  const { campaign } = useOpen.getState();
  if (campaign) undo(perform(campaign, id, inputFor?.(campaign.state) ?? {}, { seed: 1 }));
}

const anyBlow = (state: State): Record<string, unknown> => ({
  who: state.characters[0]?.id,
  target: activeFight(state)?.foes.find(isFighting)?.id,
});

/** The worker that gives each target's odds would otherwise be starting just as the first attack is made. */
async function weighABlow(): Promise<void> {
  const { state, packs } = useOpen.getState().campaign as Campaign;
  const input = anyBlow(state);
  const blow = { key: "", input, about: String(input.target) };
  await (await helperNow()).started().gistsOf({ state, packs }, "attack", [blow], []);
}

/** What a fight is likely to ask for after its first attack, the likeliest first. Its XP is by a written rule. */
const LIKELY = [
  () => import("./foe-sheet.tsx"),
  () => import("./group-sheet.tsx"),
  () => rehearse("round"),
  () => import("./area-sheets.tsx"),
  loadLanguage,
  () => import("./add-monsters-sheet.tsx"),
  () => import("./spoils-card.tsx"),
  () => rehearse("fight.end"),
];

/** Whatever fails here says so when it is wanted. */
const quietly = (prepare: () => Promise<unknown>): Promise<unknown> => prepare().catch(() => undefined);

let touchedAt = 0;
const noteTouch = (): void => {
  touchedAt = performance.now();
};

/** Work that is begun between two taps holds up the second. */
async function lull(): Promise<void> {
  const left = (): number => touchedAt + PAUSE_MS - performance.now();
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
}

async function warmUp(): Promise<void> {
  noteTouch();
  window.addEventListener("pointerdown", noteTouch, { capture: true });
  void quietly(weighABlow);
  await quietly(() => rehearse("attack", anyBlow));
  for (const prepare of LIKELY) await lull().then(() => quietly(prepare));
  window.removeEventListener("pointerdown", noteTouch, { capture: true });
}

let hasBegun = false;

/** Once a fight is on the screen its code is fetched and run, so that no tap has to wait for that. */
export function useWarmUp(): void {
  useEffect(() => {
    if (!hasBegun) void warmUp();
    hasBegun = true;
  }, []);
}
