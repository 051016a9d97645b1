export interface Credit {
  readonly source: string;
  readonly post?: string;
  readonly date?: string;
  readonly url?: string;
  readonly terms?: string;
}

function blog(about: Credit): (post: string, date: string) => Credit {
  return (post, date) => ({ ...about, post, date });
}

export const remixesAndRevelations = blog({ source: "Remixes and Revelations" });
export const gamesWithOthers = blog({
  source: "Games with Others",
  url: "https://gameswithothers.blogspot.com",
  terms: "CC BY-NC-SA 4.0",
});
export const cyborgsAndSorcerers = blog({
  source: "Cyborgs and Sorcerers",
  url: "https://cyborgsandsorcerers.blogspot.com",
});
export const anxietyWizard = blog({ source: "Anxiety Wizard", url: "https://anxietywizard.blogspot.com" });
export const tenFootPolemic = blog({ source: "Ten Foot Polemic", url: "https://tenfootpolemic.blogspot.com" });

/** For what the posts assume and never define. */
export const BASE_GAME: Credit = { source: "Houserule's default, not any blog's rule" };

export function formatCredit({ source, post, date, url, terms }: Credit): string {
  return [post && `"${post}"`, source, date, url, terms].filter(Boolean).join(", ");
}
