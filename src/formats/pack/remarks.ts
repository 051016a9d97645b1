// A way, a band and a trap are each written as a head, and then any remarks in brackets.
import { encodeText } from "./inline-text.ts";

/** `Pit (save, 1d6)` is a head and two remarks. A comma between digits parts nothing. */
export function withRemarks(written: string): [head: string, remarks: string[]] {
  const [, head = written, inside = ""] = /^([^(]*)\((.*)\)\.?$/.exec(written) ?? [];
  const remarks = inside.split(/(?<!\bat -?[\d.]+),/).map((remark) => remark.trim());
  return [head.trim(), remarks.filter(Boolean)];
}

export function remarked(head: string, remarks: readonly (string | false | undefined)[]): string {
  const given = remarks.filter(Boolean);
  const whole = given.length > 0 ? `${head} (${given.join(", ")})` : head;
  // Such a bracket would seem to end one item of a line.
  return whole.replace(/\)(?=,| and )/gi, "&#41;");
}

export const encodeHead = (head: string): string => encodeText(head, /[(]|^\[/);

/** Takes out the first remark that has a shape, and gives what the shape captured. */
export function takeRemark(remarks: string[], shape: RegExp): string[] | undefined {
  const at = remarks.findIndex((remark) => shape.test(remark));
  return at < 0 ? undefined : shape.exec(remarks.splice(at, 1)[0] as string)?.slice(1);
}

/** Free words among remarks. Where they could be read as anything else, they are hidden in character references. */
export function encodeFree(words: string, isReadBack: (written: string) => boolean): string {
  const plain = encodeText(words);
  return isReadBack(plain) ? plain : encodeText(words, /(?<![\p{L}\d])[\p{L}\d]|[,[]/u);
}
