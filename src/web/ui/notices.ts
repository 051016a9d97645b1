import { create } from "zustand";
import { InputError } from "../../dice/errors.ts";

export interface Notice {
  readonly text: string;
  /** A problem is announced at once, and coloured as one. */
  readonly problem?: boolean;
  readonly action?: { readonly label: string; run(): void };
  /** A notice with a key stays until it is dismissed. One without gives way to the next result or notice. */
  readonly key?: string;
}

export const useNotices = create<readonly Notice[]>(() => []);

export function notify(notice: Notice): void {
  useNotices.setState((shown) => [...shown.filter(({ key }) => key && key !== notice.key), notice], true);
}

/** Dismisses the notice with that key, or else the passing one. */
export function dismissNotice(key?: string): void {
  const shown = useNotices.getState();
  const left = shown.filter((notice) => notice.key !== key);
  if (left.length < shown.length) useNotices.setState(left, true);
}

export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message.charAt(0).toUpperCase() + error.message.slice(1);
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}

export function showProblem(error: unknown): void {
  if (!(error instanceof InputError)) console.error(error);
  notify({ text: messageOf(error), problem: true });
}
