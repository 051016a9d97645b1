import type { Monster } from "../../../content/monster.ts";
import type { Place, Site } from "../../../content/site.ts";
import type { Lines } from "../result.ts";

export interface PlaceDraft {
  /** With no monsters yet, since those that it names may be printed further on. */
  readonly place: Place;
  /** Its words, but for its stat blocks. */
  readonly paragraphs: readonly string[];
  /** Those whose numbers are printed in it, with the count and the hit points that stand beside them. */
  readonly printed: readonly {
    readonly monster: Monster;
    readonly count?: string;
    readonly note?: string;
    readonly isAway?: boolean;
  }[];
  readonly lines: Lines | null;
}

/** A site as it was found, before the monsters and tables of its document are known. */
export interface SiteDraft extends Pick<Site, "type" | "text" | "entrance"> {
  /** Empty if only the document's title names it. */
  readonly name: string;
  readonly places: readonly PlaceDraft[];
}
