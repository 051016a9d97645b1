// The browser's own `showModal` restyles the whole page as it opens and closes, which is a quarter of a tap's time in a fight.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tabbable } from "tabbable";
import { closeOnBack } from "./back.ts";

const isOnTop = (dialog: Element): boolean => dialog === [...document.querySelectorAll("dialog[open]")].at(-1);

/** Tab goes round, and never to the page beneath. */
function keepFocusIn(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = event.shiftKey ? tabbable(dialog).reverse() : tabbable(dialog);
  const focused = document.activeElement;
  if (focused !== stops.at(-1) && focused !== dialog && dialog.contains(focused)) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** Opens a dialog, and keeps the keyboard in it for as long as it is rendered. Escape and Back dismiss it. */
export function useModal(dialog: RefObject<HTMLDialogElement | null>, onDismiss: () => void): void {
  const latest = useRef(onDismiss);
  latest.current = onDismiss;

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    function onKey(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.isComposing || !isOnTop(element)) return;
      if (event.key === "Tab") keepFocusIn(element, event);
      if (event.key !== "Escape") return;
      // Or else the browser would close it a second time.
      event.preventDefault();
      latest.current();
    }
    element.style.setProperty("--banner-height", `${document.querySelector("header")?.offsetHeight ?? 0}px`);
    element.show();
    element.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    document.addEventListener("keydown", onKey);
    const leaveBackAlone = closeOnBack(() => latest.current());
    return () => {
      leaveBackAlone();
      document.removeEventListener("keydown", onKey);
      element.close();
    };
  }, [dialog]);
}
