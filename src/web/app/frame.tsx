import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { loadOwnPacks } from "../data/own-packs.ts";
import { PlayScreen, StatusBar } from "../play/slots.tsx";
import { Keypad } from "../rolling/keypad.tsx";
import { useRoute } from "../ui/route.ts";
import { Dock } from "./dock.tsx";
import { FaultBoundary } from "./fault-boundary.tsx";
import { Navigation } from "./navigation.tsx";
import { useShortcuts } from "./shortcuts.ts";
import "./frame.css";

const SearchSheet = lazy(async () => ({ default: (await import("../search/search-sheet.tsx")).SearchSheet }));

const SCREENS = new Map([
  ["library", lazy(async () => ({ default: (await import("../library/library-screen.tsx")).LibraryScreen }))],
  ["odds", lazy(async () => ({ default: (await import("../lab/lab-screen.tsx")).LabScreen }))],
  ["import", lazy(async () => ({ default: (await import("../import/import-screen.tsx")).ImportScreen }))],
  ["settings", lazy(async () => ({ default: (await import("./settings-screen.tsx")).SettingsScreen }))],
]);

/** What is round every screen: the party above; the last result, Undo and the way about below, under the thumb. */
export function Frame(): ReactNode {
  const section = useRoute(({ path }) => path[0] ?? "");
  const place = useRoute(({ path }) => path.join("/"));
  const [searching, setSearching] = useState(false);
  const main = useRef<HTMLElement>(null);
  const Screen = SCREENS.get(section) ?? PlayScreen;

  useShortcuts(() => setSearching(true));
  useEffect(() => void loadOwnPacks(), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new place starts at its top, as a new page would
  useEffect(() => {
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <div className="frame">
      <header className="frame-status no-print">
        <StatusBar />
      </header>
      <main ref={main} tabIndex={-1}>
        <FaultBoundary key={section}>
          <Suspense>
            <Screen />
          </Suspense>
        </FaultBoundary>
      </main>
      <Dock />
      <Navigation section={SCREENS.has(section) ? section : "play"} onSearch={() => setSearching(true)} />
      <FaultBoundary key={String(searching)}>
        <Suspense>{searching && <SearchSheet onClose={() => setSearching(false)} />}</Suspense>
      </FaultBoundary>
      <Keypad />
    </div>
  );
}
