// A map as shapes, in pixels, whichever way it was laid out.
import type { Point, Rectangle } from "../../content/site.ts";
import type { MapPlace, MapWay } from "../../engine/sites/map.ts";

export interface PlannedPlace extends Point {
  readonly place: MapPlace;
  /** An SVG path. Empty for what is only a word. */
  readonly outline: string;
  /** What is written on it. */
  readonly words: string;
}

export interface PlannedWay {
  readonly way: MapWay;
  /** Empty where the floor itself shows the way. */
  readonly points: readonly Point[];
  /** Where its door and its label go. */
  readonly middle: Point;
}

export interface Plan {
  readonly kind: "graph" | "floor" | "hexes" | "picture";
  readonly bounds: Rectangle;
  readonly places: readonly PlannedPlace[];
  readonly ways: readonly PlannedWay[];
}

const MARGIN = 40;
const LONGEST_NAME = 24;

export const shortened = (name: string, longest = LONGEST_NAME): string =>
  name.length > longest ? `${name.slice(0, longest - 1)}…` : name;
export const boxPath = ({ x, y, width, height }: Rectangle): string => `M${x} ${y}h${width}v${height}h${-width}Z`;
export const linePath = (points: readonly Point[]): string =>
  points.map(({ x, y }, at) => `${at === 0 ? "M" : "L"}${Math.round(x)} ${Math.round(y)}`).join("");

export function boundsOf(points: readonly Point[]): Rectangle {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

export const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
