import { createStore } from "zustand/vanilla";
import type { Generated } from "../../compendium/keep.ts";
import type { RollRecord } from "../../dice/rolling/record.ts";
import { dismissNotice } from "./notices.ts";
import { hookOf } from "./store.ts";

export interface Result {
  /** What was rolled or done. */
  readonly title: string;
  /** Plain text. */
  readonly text: string;
  /** Set large, where the result is one number. */
  readonly total?: number;
  readonly rolls?: readonly RollRecord[];
  /** For Keep. */
  readonly generated?: Generated;
  /** It was rolled on a table, so any monsters in it are offered for a fight. */
  readonly mayBringMonsters?: boolean;
  again?(): void;
}

export interface ShownResult extends Result {
  readonly serial: number;
}

const MOST_KEPT = 50;

/** The results since the app or the campaign was opened, newest first. */
export const useResults = hookOf(createStore<readonly ShownResult[]>(() => []));

/** Puts a result in the bar that is always in sight, and announces it to screen readers. */
export function showResult(result: Result): void {
  dismissNotice();
  useResults.setState(
    (earlier) => [{ ...result, serial: (earlier[0]?.serial ?? 0) + 1 }, ...earlier.slice(0, MOST_KEPT - 1)],
    true,
  );
}

export function forgetResults(): void {
  useResults.setState([], true);
}

export function useLastResult(): ShownResult | undefined {
  return useResults((results) => results[0]);
}
