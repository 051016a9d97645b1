/** What every container format is reduced to, before any table is looked for. Text has no styling left in it. */
export type Block = SourceLine | Grid | Claimed;

export interface SourceLine {
  readonly type: "line";
  readonly text: string;
  readonly line: number;
  readonly indent: number;
  /** The level of a heading, from 1. Other lines have none. */
  readonly depth?: number;
  readonly isBullet?: boolean;
  /** The words in bold that it opens with, after any number, if more words follow them. */
  readonly bold?: string;
  /** As it was written, if it has wide gaps that may part columns. */
  readonly spaced?: string;
  /** It is in a fence that names a language, so it is neither a title nor a row. */
  readonly isCode?: boolean;
  /** It is in a quotation, as the text to read to players is. */
  readonly isQuoted?: boolean;
  readonly followsBlank: boolean;
}

export interface Grid {
  readonly type: "grid";
  readonly rows: readonly GridRow[];
  readonly line: number;
  /** It is a whole spreadsheet, so it was meant as a table even if it has no rolls. */
  readonly isSheet?: boolean;
}

export interface GridRow {
  readonly cells: readonly string[];
  readonly line: number;
}

/** A block that has been read as a monster, a spell or an item, and is nothing else besides. */
interface Claimed {
  readonly type: "claimed";
  readonly line: number;
  readonly block: SourceLine | Grid;
}

export function heading(text: string, depth: number, line: number): SourceLine {
  return { type: "line", text, depth, line, indent: 0, followsBlank: true };
}

/** One kind of space, and none of the characters that cannot be seen. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\ufeff\u00ad]|[^\P{Cc}\s]/gu, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}
