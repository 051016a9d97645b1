import { lazy, type ReactNode, Suspense, useLayoutEffect } from "react";
import { useSettings } from "../data/settings.ts";
import { useRoute } from "../ui/route.ts";
import { Frame } from "./frame.tsx";

const PlayersView = lazy(async () => ({ default: (await import("../players/players-view.tsx")).PlayersView }));

export function App(): ReactNode {
  const theme = useSettings((settings) => settings.theme);
  const forPlayers = useRoute((route) => route.path[0] === "players");

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  // The players' window gets none of the frame, which would show them the referee's results.
  return <Suspense>{forPlayers ? <PlayersView /> : <Frame />}</Suspense>;
}
