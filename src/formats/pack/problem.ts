import { InputError } from "../../dice/errors.ts";

interface Place {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

export interface Problem extends Place {
  readonly severity: "error" | "warning";
  readonly message: string;
}

/** Gathers the problems of one file, so that reading can go on past each. */
export interface Reporter {
  error(line: number, message: string, column?: number): void;
  warn(line: number, message: string, column?: number): void;
  /** What `read` returns; or nothing, and an error, if it finds bad input. */
  attempt<T>(line: number, read: () => T, about?: string): T | undefined;
}

export function reporterFor(file: string, problems: Problem[]): Reporter {
  const noting =
    (severity: Problem["severity"]) =>
    (line: number, message: string, column?: number): void => {
      problems.push({ file, line, ...(column && { column }), severity, message });
    };
  const error = noting("error");
  return {
    error,
    warn: noting("warning"),
    attempt(line, read, about) {
      try {
        return read();
      } catch (thrown) {
        if (!(thrown instanceof InputError)) throw thrown;
        error(line, about ? `${about}: ${thrown.message}` : thrown.message);
        return undefined;
      }
    },
  };
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

export function inFileOrder(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line);
}

/** In the form that editors and terminals link to. */
export function formatProblem({ file, line, column, severity, message }: Problem): string {
  return `${file}:${line}${column ? `:${column}` : ""}: ${severity}: ${message}`;
}
