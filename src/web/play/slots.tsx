import type { ReactNode } from "react";
import { Page } from "../ui/page.tsx";

export function PlayScreen(): ReactNode {
  return <Page title="Play">No campaign is open.</Page>;
}

export function StatusBar(): ReactNode {
  return null;
}

export function UndoButton(): ReactNode {
  return null;
}
