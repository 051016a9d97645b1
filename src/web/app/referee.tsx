import { render } from "preact";
import { loadDrafts } from "../data/drafts.ts";
import { openCampaign, useOpen } from "../data/open-campaign.ts";
import { loadOwnPacks } from "../data/own-packs.ts";
import { remindToBackUp } from "../play/campaigns/backups.ts";
import { keepPlayersInformed } from "../players/inform.ts";
import { forgetResults } from "../ui/results.ts";
import { AppFrame } from "./frame.tsx";
import { onShortcut } from "./shortcuts.tsx";

export function startReferee(root: HTMLElement): void {
  window.addEventListener("keydown", onShortcut);
  useOpen.subscribe(({ campaign, shelved }, before) => {
    if (shelved?.id === before.shelved?.id) return;
    // One campaign's last result would read as the next one's.
    if (before.shelved) forgetResults();
    if (campaign) void import("../play/act.ts").then(({ showLastEntry }) => showLastEntry(campaign));
  });
  remindToBackUp();
  keepPlayersInformed();
  void loadOwnPacks();
  void openCampaign();
  void loadDrafts().finally(() => render(<AppFrame />, root));
}
