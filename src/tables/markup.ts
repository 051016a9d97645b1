import { InputError } from "../dice/errors.ts";
import { memoize } from "../dice/memoize.ts";
import { withRangeAsDice } from "../dice/notation/range.ts";
import { toId } from "./ids.ts";
import { MAX_DEPTH } from "./limits.ts";

export interface WeightedOption {
  readonly weight: number;
  readonly markup: readonly Markup[];
}

/** One piece of an entry's text. */
export type Markup =
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "dice"; readonly notation: string; readonly name?: string }
  | { readonly type: "tag"; readonly tag: string }
  | { readonly type: "choice"; readonly options: readonly WeightedOption[] }
  | Reference;

export interface Reference {
  readonly type: "reference";
  readonly id: string;
  readonly times?: string;
  readonly dice?: string;
  /** Inputs, as in `size = 6, bonus = @level`. */
  readonly with?: string;
}

interface Source {
  readonly text: string;
  /** Where each `{` is closed. One that never is counts as text. */
  readonly closers: ReadonlyMap<number, number>;
}

interface Found {
  readonly piece: Markup;
  readonly end: number;
}

const PUNCTUATION = /[!-/:-@[-`{-~]/;
const BRACKETED = /\[(?:dice|sum)\](?!\()|\[\[((?:[^[\]{}\n]|\[(?:dice|sum)\]){1,300})\]\]/y;
const DICE_START = String.raw`(?:[-\d@([]|d[\d%F(])`;
const REFERENCE = new RegExp(`^(.+?)(?: [x×] ?(${DICE_START}.*?))?(?: on (${DICE_START}.*))?$`, "i");
const INPUTS = / with (?=[\p{L}_][\p{L}\p{N}_-]*\s*=)/iu;
const WEIGHT = String.raw`(\d{1,9}(?:\.\d{1,3})?)`;
const PERCENT_FIRST = new RegExp(`^${WEIGHT} ?%(?:\\s+|$)`);
const WEIGHT_LAST = new RegExp(`(?<!\\\\)((?:\\\\\\\\){0,9})\\^${WEIGHT}$`);

/** Reads the markup of a row or an entry. Anything that is not markup is text. */
export const parseMarkup: (text: string) => readonly Markup[] = memoize((text) =>
  parseSpan({ text, closers: pairBraces(text) }, 0, text.length, 0),
);

/** Plain text as markup that means just that text, even as an option of a choice if `inChoice` is set. */
export function escapeMarkup(plain: string, inChoice = false): string {
  const special = inChoice ? /[\\{}[;^%]/g : /[\\{}[]/g;
  // Most text has none, and a search is far quicker than a replacement.
  return special.test(plain) ? plain.replace(special, "\\$&") : plain;
}

/** The inverse of `parseMarkup`. */
export function formatMarkup(markup: readonly Markup[]): string {
  return markup.map((piece) => formatPiece(piece, false)).join("");
}

/** Every piece of some markup, including those inside choices. */
export function allPieces(markup: readonly Markup[]): Markup[] {
  const inside = (piece: Markup): Markup[] =>
    piece.type === "choice" ? piece.options.flatMap((option) => allPieces(option.markup)) : [];
  return markup.flatMap((piece) => [piece, ...inside(piece)]);
}

function formatPiece(piece: Markup, inChoice: boolean): string {
  switch (piece.type) {
    case "text":
      return escapeMarkup(piece.text, inChoice);
    case "dice":
      return piece.name ? `{${piece.name}=${piece.notation}}` : `{${piece.notation}}`;
    case "tag":
      return `{#${piece.tag}}`;
    case "reference":
      return `[[${piece.id}${piece.times ? ` x${piece.times}` : ""}${piece.dice ? ` on ${piece.dice}` : ""}${piece.with ? ` with ${piece.with}` : ""}]]`;
    case "choice":
      return `{${piece.options.map((option) => formatOption(option, piece.options.length === 1)).join("; ")}}`;
  }
}

function formatOption({ weight, markup }: WeightedOption, alone: boolean): string {
  const text = markup.map((piece) => formatPiece(piece, true)).join("");
  return weight === 1 && !alone ? text : `${text}^${weight}`;
}

function pairBraces(text: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/\\.|[{}]/g)) {
    if (mark === "{") open.push(index);
    const opener = mark === "}" ? open.pop() : undefined;
    if (opener !== undefined) closers.set(opener, index);
  }
  return closers;
}

function parseSpan(source: Source, start: number, end: number, depth: number): Markup[] {
  if (depth > MAX_DEPTH) throw new InputError(`braces are nested more than ${MAX_DEPTH} deep`);
  const { text } = source;
  const pieces: Markup[] = [];
  let plain = "";
  let copied = start;
  const flush = (upTo: number): void => {
    plain += text.slice(copied, upTo);
    if (plain) pieces.push({ type: "text", text: plain });
    plain = "";
  };
  for (let at = start; at < end; at++) {
    if (text[at] === "\\" && at + 1 < end && PUNCTUATION.test(text.charAt(at + 1))) {
      plain += text.slice(copied, at);
      copied = ++at;
      continue;
    }
    const found = text[at] === "{" ? parseBraces(source, at, depth) : parseBrackets(text, at);
    if (!found || found.end > end) continue;
    flush(at);
    pieces.push(found.piece);
    copied = found.end;
    at = found.end - 1;
  }
  flush(end);
  return pieces;
}

function parseBrackets(text: string, at: number): Found | undefined {
  if (text[at] !== "[") return undefined;
  BRACKETED.lastIndex = at;
  const [whole, inner] = BRACKETED.exec(text) ?? [];
  if (!whole) return undefined;
  const end = at + whole.length;
  if (inner === undefined) return { piece: { type: "dice", notation: whole }, end };
  const [call = "", ...rest] = inner.trim().split(INPUTS);
  const inputs = rest.length > 0 && { with: rest.join(" with ") };
  const [, name = "", times, dice] = REFERENCE.exec(call.trim()) ?? [];
  const id = toId(name);
  return id
    ? { piece: { type: "reference", id, ...(times && { times }), ...(dice && { dice }), ...inputs }, end }
    : undefined;
}

function parseBraces(source: Source, at: number, depth: number): Found | undefined {
  const closer = source.closers.get(at);
  if (closer === undefined) return undefined;
  const inner = source.text.slice(at + 1, closer).trim();
  if (inner === "") return undefined;
  const spans = optionSpans(source, at + 1, closer);
  const isChoice = spans.length > 1 || WEIGHT_LAST.test(inner) || PERCENT_FIRST.test(inner);
  return { piece: isChoice ? parseChoice(source, spans, depth) : parseSingle(inner), end: closer + 1 };
}

function parseSingle(inner: string): Markup {
  if (inner.startsWith("#")) return { type: "tag", tag: inner.slice(1).trim() };
  const [naming, name] = /^([\p{L}_][\p{L}\p{N}_-]*)\s*=/u.exec(inner) ?? [];
  if (!naming) return { type: "dice", notation: withRangeAsDice(inner) };
  return { type: "dice", notation: withRangeAsDice(inner.slice(naming.length).trim()), name };
}

function optionSpans({ text, closers }: Source, start: number, end: number): [start: number, end: number][] {
  const spans: [number, number][] = [];
  let from = start;
  for (let at = start; at < end; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "{") at = closers.get(at) ?? at;
    else if (text[at] === ";") {
      spans.push([from, at]);
      from = at + 1;
    }
  }
  return [...spans, [from, end]];
}

function parseChoice(source: Source, spans: readonly [number, number][], depth: number): Markup {
  const written = spans.map(([start, end]) => {
    const text = source.text.slice(start, end);
    const [lead = "", percent] = PERCENT_FIRST.exec(text.trim()) ?? [];
    const [, , weight] = WEIGHT_LAST.exec(text.trim()) ?? [];
    const from = end - text.trimStart().length + lead.length;
    const body = source.text.slice(from, end).trimEnd();
    const length = weight ? body.slice(0, -weight.length - 1).trimEnd().length : body.length;
    return { percent, weight, markup: parseSpan(source, from, from + length, depth + 1) };
  });
  // Beside percentages, the options that have none share what is left of 100. `{30% a}` is otherwise nothing.
  const stated = written.reduce((sum, { percent }) => sum + Number(percent ?? 0), 0);
  if (written.length === 1 && stated > 0 && stated < 100)
    written.push({ percent: undefined, weight: undefined, markup: [] });
  const unstated = written.filter(({ percent, weight }) => !percent && !weight).length;
  const share = stated > 0 && stated < 100 ? Math.round((1000 * (100 - stated)) / unstated) / 1000 : 1;
  const options = written.map(({ percent, weight, markup }) => ({
    weight: Number(percent ?? weight ?? share),
    markup,
  }));
  return { type: "choice", options };
}
