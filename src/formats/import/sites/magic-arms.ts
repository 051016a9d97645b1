// Weapons and armor with a plus, and whatever is said beside it of what they do.

const ARM = String.raw`(?:(?:short|long|two-handed|battle|hand|war) ?)?(?:\p{L}*sword|dagger|mace|axe|spear|hammer|(?:cross)?bow|staff)|shield|(?:chain|plate|ring|scale) ?mail|(?:leather|plate) armou?r|chain|plate|leather|flail|club|sling|halberd|lance|scimitar|arrows?`;
const KNOWN_QUALITY =
  "flaming|flame tongue|frost(?: brand)?|vorpal|holy|unholy|cursed|intelligent|sentient|silver(?:ed)?|glowing|dancing|keen|venomous|poisoned|(?:dragon|giant)[- ]?slayer";
const A_THING = "(?:ear|st)ring|(?:cloth|paint|carv|draw|bedd|stock|pudd|dress|shill|farth|noth|someth)ing";
const QUALITY = String.raw`${KNOWN_QUALITY}|(?!${A_THING})[\p{L}-]{3,}ing`;
const AGAINST = String.raw`\+\d (?:vs\.?|versus|against) [\p{L}-]+(?: (?!and\b|in\b|on\b|is\b|lies?\b)[\p{L}-]+(?=[.,;]|$))?`;
const REMARK = String.raw`(?:, ?| ?/ ?| )${AGAINST}|(?:[,:]| [-–—]) (?:${QUALITY})(?=[.,;]| and |$)| \([^()]{1,60}\)`;
const WITH_A_PLUS = String.raw`(?:${ARM}) [-+]\d\b(?! to| \(\d*d\d)|(?<![\w+])\+\d (?:(?:${KNOWN_QUALITY}) )?(?:${ARM})\b`;
export const MAGIC_ARM = new RegExp(
  String.raw`(?:\b(${KNOWN_QUALITY}) |(?=\+)|\b)((?:${WITH_A_PLUS})(?: of (?!the\b|an?\b)\p{L}+(?=[.,;]| \(|$))?)((?:${REMARK}){0,3})`,
  "giu",
);
const EACH_REMARK = new RegExp(REMARK, "giu");
/** Its worth is listed apart from it. */
const GIVES_A_WORTH = /worth|value|\d ?[csegp]p\b/i;

/** From a match of `MAGIC_ARM`: "sword +1, flaming" is `sword +1 (flaming)`, which a list cannot take for two things. */
export function armAsListed([, before, arm = "", after = ""]: readonly (string | undefined)[]): string {
  const said = (after.match(EACH_REMARK) ?? []).map((remark) => remark.replace(/^[ ,:/(–—-]+|\)$/g, ""));
  const remarks = [before?.toLowerCase(), ...said].filter((remark) => remark && !GIVES_A_WORTH.test(remark));
  return remarks.length > 0 ? `${arm} (${remarks.join(", ")})` : arm;
}
