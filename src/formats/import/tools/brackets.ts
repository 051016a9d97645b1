import type { Markup, Option } from "../../../tables/markup.ts";
import { isRollable } from "../live-text.ts";

/** What another tool's bracket means. Dice that cannot be rolled are left as the text. */
export type Meaning =
  { readonly id: string } | { readonly options: readonly Option[] } | { readonly text: string; readonly dice?: string };

export function piecesOf(written: string, brackets: RegExp, meaningOf: (match: RegExpExecArray) => Meaning): Markup[] {
  const pieces: Markup[] = [];
  let read = 0;
  for (const match of written.matchAll(brackets)) {
    pieces.push({ type: "text", text: written.slice(read, match.index) }, pieceFor(meaningOf(match)));
    read = match.index + match[0].length;
  }
  return [...pieces, { type: "text", text: written.slice(read) }];
}

/** Takes out a character that was only there to keep some brackets from being read. */
export function withoutMark(pieces: readonly Markup[], mark: string): Markup[] {
  return pieces.map((piece) => (piece.type === "text" ? { ...piece, text: piece.text.replaceAll(mark, "") } : piece));
}

function pieceFor(meaning: Meaning): Markup {
  if ("id" in meaning) return { type: "reference", id: meaning.id };
  if ("options" in meaning) return { type: "choice", options: meaning.options };
  return meaning.dice && isRollable(meaning.dice)
    ? { type: "dice", notation: meaning.dice }
    : { type: "text", text: meaning.text };
}
