import { InputError } from "../../dice/errors.ts";
import { MAX_LENGTH } from "../../dice/limits.ts";
import { binary } from "../../dice/notation/expression.ts";
import { Misread } from "../../dice/notation/scanner.ts";
import { MAX_BRANCHES, MAX_CHARACTERS, MAX_INDENTS, MAX_LINES } from "../limits.ts";
import { Mistake, type TextPosition } from "../mistake.ts";
import { isDeed } from "../world/vocabulary.ts";
import { adviceAt, notAStatement } from "./advice.ts";
import { FormulaGrammar, type Knows } from "./formula.ts";
import type { Assignment, Formula, If, Statement, StatementList } from "./tree.ts";
import { FUNCTIONS, faultInName } from "./words.ts";

export interface Parsed {
  readonly block: StatementList;
  readonly mistakes: readonly Mistake[];
}

interface Line {
  readonly grammar: FormulaGrammar;
  readonly indent: number;
}

const TAB = 4;
const STARTS_ELSE = ["else", "elif", "elseif"];

/** Reads a rule's statements. It goes on past a line that is wrong, so as to find every mistake. */
export function parseStatements(source: string, knows: Knows): Parsed {
  const reader = new Reader(source, knows);
  return { block: reader.all(), mistakes: reader.mistakes };
}

class Reader {
  readonly mistakes: Mistake[] = [];
  private readonly lines: Line[] = [];
  private next = 0;
  private depth = 0;
  private branches = 0;
  private afters = 0;

  constructor(source: string, knows: Knows) {
    const written = source.slice(0, MAX_CHARACTERS).split(/\r\n?|\n/);
    if (written.length > MAX_LINES || source.length > MAX_CHARACTERS) {
      const line = Math.min(written.length, MAX_LINES + 1);
      this.note(`a rule has at most ${MAX_LINES} lines and ${MAX_CHARACTERS} characters`, { line, column: 1 });
      return;
    }
    written.forEach((text, at) => {
      if (text.length > MAX_LENGTH) {
        this.note(`a line has at most ${MAX_LENGTH} characters`, { line: at + 1, column: MAX_LENGTH + 1 });
        return;
      }
      const grammar = new FormulaGrammar(text, at + 1, knows);
      if (!isAtEnd(grammar)) this.lines.push({ grammar, indent: widthOf(text.slice(0, grammar.scanner.start)) });
    });
  }

  all(): StatementList {
    const statements: Statement[] = [];
    const margin = this.lines[0]?.indent ?? 0;
    for (let line = this.lines[0]; line; line = this.lines[this.next]) {
      if (line.indent < margin) this.note("this line starts further left than the first", line.grammar.place());
      statements.push(...this.block(line.indent));
    }
    return statements;
  }

  private block(indent: number): Statement[] {
    const statements: Statement[] = [];
    for (let line = this.lines[this.next]; line && line.indent >= indent; line = this.lines[this.next]) {
      if (line.indent > indent) {
        this.note(
          "this indent matches no line above it; only if, else, while, repeat, for and after start a block",
          line.grammar.place(),
        );
        this.deeper(line);
        continue;
      }
      this.next++;
      const statement = this.attempt(line, () => this.statement(line));
      if (statement) statements.push(statement);
    }
    return statements;
  }

  /** A line that is wrong may have been meant to start a block, so that is read too. */
  private attempt<T>(line: Line, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.mistakes.push(placed(error, line.grammar));
      const below = this.lines[this.next];
      if (below && below.indent > line.indent) this.deeper(below);
      return undefined;
    }
  }

  private deeper({ indent, grammar }: Line): StatementList {
    if (this.depth === MAX_INDENTS) {
      this.note(`blocks are nested more than ${MAX_INDENTS} deep`, grammar.place());
      this.next = this.lines.length;
      return [];
    }
    this.depth++;
    const block = this.block(indent);
    this.depth--;
    return block;
  }

  private statement(line: Line): Statement | undefined {
    const { grammar } = line;
    const at = grammar.place();
    if (grammar.scanner.sees("[", /\[\[/y))
      return ended(grammar, { type: "say", isSecret: false, text: grammar.expression(), at });
    const word = grammar.takeWord();
    if (word !== "" && grammar.scanner.isTouching && grammar.scanner.peek() === ".") return put(grammar, word, at);
    const sign = readSign(grammar);
    if (sign !== undefined) {
      const name = named(word, at);
      return ended(grammar, { type: "set", name, ...changeOf({ type: "name", name, at }, sign, grammar), at });
    }
    switch (word) {
      case "if":
        return this.choice(line, at);
      case "while":
        return { type: "while", condition: grammar.expression(), body: this.body(line, "do"), at };
      case "repeat":
        return { type: "repeat", times: grammar.expression(), body: this.body(line, "times"), at };
      case "for":
        return this.going(line, at);
      case "after":
        return { type: "after", number: this.afters++, delay: grammar.duration(), body: this.body(line, "do"), at };
      case "stop":
        return ended(grammar, { type: "stop", at });
      case "say":
      case "secret":
        return ended(grammar, { type: "say", isSecret: word === "secret", text: grammar.expression(), at });
      default:
        if (isDeed(word) && !Object.hasOwn(FUNCTIONS, word)) return ended(grammar, grammar.deed(word, at));
        throw new Mistake(notAStatement(grammar.scanner.text, word), at);
    }
  }

  private choice(first: Line, start: TextPosition): If | undefined {
    const branches: { condition: Formula; body: StatementList; at: TextPosition }[] = [];
    const outer = this.branches;
    const branch = (line: Line, at: TextPosition): void => {
      if (line !== first && this.branches++ === MAX_BRANCHES)
        this.note(`at most ${MAX_BRANCHES} of else if can follow each other; use a table`, at);
      this.attempt(line, () =>
        branches.push({ condition: line.grammar.expression(), body: this.body(line, "then"), at }),
      );
    };
    branch(first, start);
    let otherwise: StatementList | undefined;
    for (let line = this.lines[this.next]; line?.indent === first.indent && !otherwise; line = this.lines[this.next]) {
      const { grammar } = line;
      const at = grammar.place();
      if (!STARTS_ELSE.includes(grammar.nextWord())) break;
      this.next++;
      if (grammar.takeWord() !== "else" || grammar.takeWord("if")) branch(line, at);
      else otherwise = this.attempt(line, () => this.body(line, "do")) ?? [];
    }
    this.branches = outer;
    const [statement] = branches.reduceRight(
      (rest: StatementList, own): StatementList => [{ type: "if", ...own, otherwise: rest }],
      otherwise ?? [],
    );
    return statement?.type === "if" ? statement : undefined;
  }

  private going(line: Line, at: TextPosition): Statement {
    const { grammar } = line;
    grammar.scanner.take("e", /each\s+(?!in\s)/iy);
    const place = grammar.place();
    const name = named(grammar.takeWord(), place);
    if (!grammar.takeWord("in")) grammar.scanner.fail('write "in" here, as in: for face in dice, or for n in 1..6');
    const [over, upTo] = grammar.range() as [Formula, Formula?];
    const pool: Formula = over.type === "dice" && !upTo ? { type: "pool-of", members: [over], at } : over;
    return { type: "for", name, over: pool, upTo, body: this.body(line, "do"), at };
  }

  /** The block under a line, which may end in a word that reads well and a colon. */
  private body({ grammar, indent }: Line, filler: string): StatementList {
    grammar.takeWord(filler);
    grammar.scanner.takeOneOf(":");
    ended(grammar, undefined);
    const below = this.lines[this.next];
    if (below && below.indent > indent) return this.deeper(below);
    if (below) this.note(`indent this line, to put it under line ${grammar.place().line}`, below.grammar.place());
    else this.note("an indented line must follow this one", grammar.place());
    return [];
  }

  private note(problem: string, at: TextPosition): void {
    this.mistakes.push(new Mistake(problem, at));
  }
}

/** `who.hp -= 1`, once its first word has been read. */
function put(grammar: FormulaGrammar, owner: string, at: TextPosition): Statement {
  const { scanner } = grammar;
  scanner.expect(".");
  const place = grammar.place();
  const name = grammar.takeWord() || scanner.fail("expected the name of a field");
  const sign = readSign(grammar) ?? scanner.fail('expected "=", "+=" or "-="');
  const field = { type: "field", of: { type: "name", name: owner, at }, name, at: place } as const;
  return ended(grammar, { type: "put", field, ...changeOf(field, sign, grammar), at });
}

type Sign = Assignment["sign"] | "*" | "/";

function readSign({ scanner }: FormulaGrammar): Sign | undefined {
  if (scanner.takeOneOf("=")) return 0;
  const [sign] = scanner.take("+-–−*/", /[-+–−*/]\s?=/y) ?? [];
  if (sign === undefined || sign === "*" || sign === "/") return sign;
  return sign === "+" ? 1 : -1;
}

/** `a *= 1 + b` is `a = a * (1 + b)`. */
function changeOf(held: Formula, sign: Sign, grammar: FormulaGrammar): Pick<Assignment, "sign" | "value"> {
  const value = grammar.expression();
  return typeof sign === "number" ? { sign, value } : { sign: 0, value: binary(sign, held, value) };
}

function named(word: string, at: TextPosition): string {
  const fault = word === "" ? "expected a name" : faultInName(word);
  if (fault) throw new Mistake(fault, at);
  return word;
}

function isAtEnd({ scanner }: FormulaGrammar): boolean {
  return scanner.peek() === "" || scanner.peek() === "#";
}

function ended<T>(grammar: FormulaGrammar, statement: T): T {
  return isAtEnd(grammar) ? statement : grammar.scanner.fail("unexpected text");
}

function placed(error: InputError, grammar: FormulaGrammar): Mistake {
  if (error instanceof Mistake) return error;
  if (!(error instanceof Misread)) return new Mistake(error.message, grammar.place());
  const isVague = /^(?:unexpected|expected (?:a number or dice|"\)"))/.test(error.problem);
  const advice = isVague ? adviceAt(grammar.scanner.text, error.at) : undefined;
  const surroundings = /^(?:un)?expected/.test(error.problem) ? `, ${error.surroundings}` : "";
  return new Mistake(advice ?? error.problem + surroundings, grammar.place(error.at));
}

function widthOf(indent: string): number {
  let width = 0;
  for (const space of indent) width += space === "\t" ? TAB - (width % TAB) : 1;
  return width;
}
