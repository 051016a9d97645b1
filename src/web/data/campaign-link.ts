import { create } from "zustand";
import type { Campaign } from "../../campaign/campaign.ts";
import type { Pack } from "../../content/entry.ts";
import type { Monster } from "../../content/monster.ts";
import type { RollRecord } from "../../dice/play.ts";

export interface Warband {
  readonly name: string;
  readonly monsters: readonly { readonly monster: Monster; readonly count: number }[];
}

/** What the library and the odds lab may ask of the open campaign. The play screens provide it. */
export interface CampaignLink {
  /** The packs that the campaign's file carries. */
  readonly packs: readonly Pack[];
  /** The campaign as it stands, for the simulator. */
  current(): Campaign;
  /** Writes a roll to the journal. The caller has shown it already. */
  recordRoll(roll: { readonly title: string; readonly text: string; readonly rolls: readonly RollRecord[] }): void;
  /** Joins the fight in progress or starts one, and goes to it. */
  sendToFight(warband: Warband): void;
  /** Keeps an encounter for later, out of the players' sight. */
  prepareEncounter(warband: Warband): void;
}

/** `link` is unset while no campaign is open. */
export const useCampaignLink = create<{ readonly link?: CampaignLink }>(() => ({}));
