import { barsOf, type Cumulation } from "../odds/bars.ts";
import { describeMethod, formatPercent } from "../odds/format.ts";
import type { Odds } from "../odds/odds.ts";
import { deviation, isNumeric, mean, percentile } from "../odds/statistics.ts";
import { harmless, screenWidth, styled } from "./io.ts";

const MOST_ROWS = 60;
const WIDEST_LABEL = 56;
const WIDEST_BAR = 40;
const PERCENT_WIDTH = 8;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

export interface Column {
  readonly title: string;
  readonly odds: Odds;
}

function summaryOf(odds: Odds): string {
  if (!isNumeric(odds)) return describeMethod(odds);
  const rounded = (value: number): number => Number(value.toFixed(2));
  const spread = `median ${percentile(odds, 50)}, 90% from ${percentile(odds, 5)} to ${percentile(odds, 95)}`;
  return `${describeMethod(odds)}; mean ${rounded(mean(odds))}, deviation ${rounded(deviation(odds))}, ${spread}`;
}

export function histogram(columns: readonly Column[], cumulation: Cumulation, everyRow: boolean): string {
  const rows = barsOf(
    columns.map(({ odds }) => odds),
    cumulation,
    everyRow ? Infinity : MOST_ROWS,
  );
  const labelWidth = Math.min(
    WIDEST_LABEL,
    rows.reduce((widest, { label }) => Math.max(widest, label.length), 0),
  );
  const barWidth = Math.max(
    4,
    Math.min(WIDEST_BAR, Math.floor((screenWidth() - labelWidth) / columns.length) - PERCENT_WIDTH - 3),
  );
  const tallest = rows.reduce((most, { chances }) => Math.max(most, ...chances), 0);
  const alignsRight = columns.every(({ odds }) => isNumeric(odds));
  const padded = (label: string): string => {
    const line = harmless(label).replace(/\s+/g, " ");
    const cut = line.length > labelWidth ? `${line.slice(0, labelWidth - 1)}…` : line;
    return alignsRight ? cut.padStart(labelWidth) : cut.padEnd(labelWidth);
  };
  const cell = (chance: number, at: number): string => {
    const eighths = Math.round((8 * barWidth * chance) / tallest);
    const bar = "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    const percent = chance > 0 ? formatPercent(chance) : "";
    return `${percent.padStart(PERCENT_WIDTH)} ${styled("cyan", at < columns.length - 1 ? bar.padEnd(barWidth) : bar)}`;
  };
  const titles = columns.map(({ title }) => `  ${title}`.padEnd(PERCENT_WIDTH + 1 + barWidth)).join(" ");
  return [
    ...columns.map(({ title, odds }) => `${styled("bold", title)}: ${summaryOf(odds)}`),
    columns.length > 1 ? `\n${" ".repeat(labelWidth)} ${styled("bold", titles.trimEnd())}` : "",
    ...rows.map(({ label, chances }) => `${padded(label)} ${chances.map(cell).join(" ")}`.trimEnd()),
  ].join("\n");
}
