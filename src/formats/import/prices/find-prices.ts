// Price lists of weapons, armor and gear, as tables or as lines.
import { OTHER_MONEY } from "../../../content/printed/numbers.ts";
import { diceNamedIn } from "../dice-in-text.ts";
import type { Block, Grid, GridRow, SourceLine } from "../document.ts";
import type { Findings } from "../findings.ts";
import { SUMS_UP } from "../layouts/vocabulary.ts";
import { isTitle } from "../prose.ts";
import { unarmoredIn } from "./armor-class.ts";
import { hasIdleDice, itemsOf } from "./item-of.ts";
import { coinCalled, doubtsInCoins, inCoin, readPrice, standardOf } from "./price.ts";
import { pricedLines } from "./priced-lines.ts";
import type { Ware } from "./ware.ts";

const PRICE_HEADER = new RegExp(String.raw`^(?:price|cost|value|gp|sp)\b|\b(?:price|cost)$|^(?:${OTHER_MONEY})$`, "i");
const NAME_HEADER = /^(?:item|name|weapon|armou?r|gear|equipment|type|goods?)s?$/i;
const SHOP = /\b(?:prices?|costs?|equipment|gear|weapons?|armou?r|tools|supplies|goods|shop)\b/i;
const MOST_ROWS_ABOVE = 8;
const FEWEST_LINES = 3;

export function findPrices(blocks: readonly Block[], findings: Findings): void {
  const lists: Ware[][] = [];
  let section = findings.title;
  let titleAt = -1;
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    const { wares, unread, length } =
      block.type === "grid"
        ? { wares: waresInGrid(block, section, findings), unread: [], length: 1 }
        : pricedLines(blocks, at, section);
    // Once a price list has begun, a part of it that has a title of its own may be short.
    const fewest = lists.length > 0 && at === titleAt + 1 && SHOP.test(section) ? 1 : FEWEST_LINES;
    // A list under a die is rolled on.
    if (block.type === "grid" ? wares.length > 0 : wares.length >= fewest && diceNamedIn(section).length === 0) {
      lists.push(wares);
      findings.claim(at, at + length);
      for (const { text, line } of unread)
        findings.skip({
          kind: "item",
          name: text,
          lines: { from: line, to: line },
          reason: "it has no price in figures and coins, such as 5 gp",
        });
    } else if (opensSection(block)) [section, titleAt] = [block.text, at];
    at += Math.max(0, length - 1);
  }
  addWares(lists, findings);
}

const opensSection = (block: Block): block is SourceLine =>
  block.type === "line" &&
  Boolean(block.depth || (block.followsBlank && isTitle(block.text.replace(/\(?\d*d\d+\)?/, "").trim())));

function addWares(lists: readonly Ware[][], findings: Findings): void {
  const prices = lists.flat().map(({ price }) => price);
  const standard = standardOf(prices);
  for (const doubt of doubtsInCoins(prices, standard)) findings.warn(`Prices: ${doubt}`);
  const items = lists.flatMap((wares) => {
    const unarmored = unarmoredIn(wares);
    return wares.flatMap((ware) => itemsOf(ware, inCoin(ware.price, standard), unarmored));
  });
  for (const item of items) findings.add({ ...item, id: findings.idFor(item.name) });
  const idle = items.filter(hasIdleDice).map(({ name }) => name);
  if (idle.length > 0)
    findings.warn(`Prices: the dice of ${idle.join("; ")} are only text; give damage to any that is a weapon`);
}

/** A sheet may have a title above its header. -1 if it has no header. */
function headerOf(rows: Grid["rows"]): number {
  const hasPrice = ({ cells }: GridRow): boolean => cells.some((cell) => readPrice(cell));
  const isHeader = (row: GridRow): boolean =>
    !hasPrice(row) && row.cells.filter(Boolean).length > 1 && row.cells.some((cell) => PRICE_HEADER.test(cell));
  const at = rows.slice(0, MOST_ROWS_ABOVE).findIndex(isHeader);
  return at < 0 && rows[0] && !hasPrice(rows[0]) ? 0 : at;
}

function waresInGrid({ rows }: Grid, section: string, findings: Findings): Ware[] {
  const headerAt = headerOf(rows);
  const header = rows[headerAt]?.cells ?? [];
  if (!SHOP.test(section) && !header.some((cell) => PRICE_HEADER.test(cell))) return [];
  const body = rows.slice(headerAt + 1).filter(({ cells }) => cells.some(Boolean) && !SUMS_UP.test(cells[0] ?? ""));
  const isMostly = (column: number, test: (cell: string) => unknown): boolean => {
    const cells = body.map((row) => row.cells[column] ?? "").filter(Boolean);
    return cells.length > 0 && cells.filter(test).length >= 0.6 * cells.length;
  };
  // With rolls or levels down its side, it is some other kind of table.
  if (
    diceNamedIn(header[0] ?? "").length > 0 ||
    (isMostly(0, (cell) => /^\d+(?:\W+\d+)?\W?$/.test(cell)) && !PRICE_HEADER.test(header[0] ?? ""))
  )
    return [];
  const columns = (body[0]?.cells ?? []).map((_, column) => column);
  const headed = columns.filter((column) => PRICE_HEADER.test(header[column] ?? ""));
  const priced = (
    headed.length > 0
      ? headed
      : columns.filter((column) => !header[column] || isMostly(column, (cell) => readPrice(cell)?.coin))
  ).filter((column) => isMostly(column, readPrice));
  // Lists that stand side by side each have a column of names before their prices.
  const lists = priced.filter((column, at) => at === 0 || isMostly(column - 1, (cell) => /^\p{L}/u.test(cell)));
  return lists.flatMap((priceAt, at) => {
    const own = lists.length > 1 ? columns.slice(at === 0 ? 0 : priceAt - 1, (lists[at + 1] ?? Infinity) - 1) : columns;
    const nameAt =
      own.find((column) => NAME_HEADER.test(header[column] ?? "")) ?? own.find((column) => column !== priceAt) ?? 0;
    const title = [header[nameAt], section].find((text) => /weapon|armou?r/i.test(text ?? "")) ?? section;
    const coin = coinCalled(/\b(?:[csegp]p|gold|silver|copper)\b/i.exec(header[priceAt] ?? "")?.[0] ?? "");
    return body.flatMap(({ cells, line }: GridRow): Ware | [] => {
      const [name = "", printed = ""] = [cells[nameAt], cells[priceAt]];
      const price = readPrice(printed);
      const others = own.filter(
        (column) => column !== nameAt && column !== priceAt && /[^-–— ]/.test(cells[column] ?? ""),
      );
      // A name with nothing beside it is a heading within the list.
      if (name && !price && (printed || others.length > 0))
        findings.skip({
          kind: "item",
          name,
          lines: { from: line, to: line },
          reason: printed ? `its price, ${printed}, is not a plain number` : "it has no price",
        });
      if (!name || !price) return [];
      return {
        name,
        price: { ...price, coin: price.coin ?? coin },
        facts: others.map((column) => [header[column] ?? "", cells[column] ?? ""]),
        section: title,
      };
    });
  });
}
