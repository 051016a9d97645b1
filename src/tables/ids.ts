const ID = /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}._-]*$/u;

/** A name as an id: `Hag's Teeth` is `hags-teeth`. Empty if the name has no letter or digit. */
export function slug(name: string): string {
  const words = foldId(name.replace(/['’]/g, "")).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return words?.join("-") ?? "";
}

/** The id that someone means by typing an id in any letter case, or the name that it was made from. */
export function toId(typed: string): string {
  const folded = foldId(typed.trim());
  return ID.test(folded) ? folded : slug(folded);
}

function foldId(text: string): string {
  return text.toLowerCase().normalize("NFC");
}
