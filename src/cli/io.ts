import { styleText } from "node:util";

const USUAL_WIDTH = 100;

/** Text from a pack or a paste must not be able to move the cursor or retitle the window. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

/** For text that has been through `harmless` and then `styled`. */
export function printStyled(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\u007f-\u009f]/g, escaped)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

export function styled(style: "bold" | "dim" | "cyan", text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, harmless(text)) : harmless(text);
}

export function screenWidth(): number {
  return Math.min(process.stdout.columns || USUAL_WIDTH, 120);
}

export function wrap(text: string, indent = 0): string {
  const width = Math.max(30, screenWidth() - indent);
  const broken = text.replace(new RegExp(`(?![^\\n]{1,${width}}(?:\\n|$))([^\\n]{1,${width}}) `, "g"), "$1\n");
  return broken.replaceAll("\n", `\n${" ".repeat(indent)}`);
}

/** Keys down the left, and their text wrapped beside them. */
export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = rows.reduce((widest, [key]) => Math.max(widest, key.length), 0);
  return rows.map(([key, text]) => `  ${key.padEnd(width)}  ${wrap(text, width + 4)}`.trimEnd()).join("\n");
}
