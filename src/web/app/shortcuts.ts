import { useEffect, useEffectEvent } from "react";

/** `/` and Ctrl+K open the search box. */
export function useShortcuts(openSearch: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.matches("textarea, select, .input");
    const pressed = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !typing;
    if (!pressed || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    openSearch();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
