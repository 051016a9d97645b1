import type { ReactNode } from "react";
import { Page } from "../ui/page.tsx";

export function PlayersView(): ReactNode {
  return (
    <main>
      <Page title="The party">No campaign is open.</Page>
    </main>
  );
}
