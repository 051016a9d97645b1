import { create } from "zustand";
import { bundledContent } from "../../compendium/bundled.ts";
import { type Content, createContent } from "../../content/content.ts";
import { useCampaignLink } from "./campaign-link.ts";
import { useOwnPacks } from "./own-packs.ts";

/** The bundled packs, then the open campaign's, then the user's own. Outside React, call `useContent.getState()`. */
export const useContent = create<Content>(() => bundledContent());

function gather(): void {
  const campaignPacks = useCampaignLink.getState().link?.packs ?? [];
  useContent.setState(createContent([...bundledContent().packs, ...campaignPacks, ...useOwnPacks.getState()]), true);
}

useOwnPacks.subscribe(gather);
useCampaignLink.subscribe((now, before) => now.link?.packs !== before.link?.packs && gather());
