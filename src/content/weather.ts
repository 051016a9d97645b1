// A rule asks for a kind of weather, and a referee or a table describes a day.
import { slug } from "../tables/ids.ts";

/** The words that each of the usual kinds goes by. */
const KINDS = new Map([
  ["rain", /^(?:rain(?:s|y|ing|fall|storm)?|drizzl(?:e|y|ing)|downpours?|showers?|sleet|monsoon)$/],
  ["fog", /^(?:fog(?:s|gy)?|mist[sy]?)$/],
  ["storm", /^(?:\p{L}*storm[sy]?|thunder|tempest|gales?|hurricane)$/u],
  ["snow", /^(?:snow(?:s|y|ing|fall|storm)?|blizzards?)$/],
  ["heat", /^(?:heat(?:wave)?|hot|scorching|sweltering)$/],
  ["cloud", /^(?:cloud[sy]?|overcast)$/],
  ["sun", /^sun(?:ny|shine)?$/],
  ["wind", /^(?:wind[sy]?|gales?)$/],
]);

const DENIED = /\b(?:no|not|without|after)\b[^,;.]*?(?=[,;.]|\b(?:but|and)\b|$)/gi;

/** "Heavy rain" and "drizzle" are rain, but "no rain" is not, and plain "rain" is not heavy rain. */
export function isWeather(described: string, kind: string): boolean {
  const [words, asked] = [slug(described.replace(DENIED, "")), slug(kind)];
  if (asked === "") return false;
  const isWritten = slug(described) === asked || `-${words}-`.includes(`-${asked}-`);
  return isWritten || words.split("-").some((word) => KINDS.get(asked)?.test(word));
}
