import type { Content } from "../../content/content.ts";
import { BASE_GAME } from "../credits.ts";
import { defineRule } from "../define-rule.ts";
import { integer } from "../fields.ts";
import { cached, rowAt } from "./defaults.ts";

type Lookup = (amount: number, content: Content) => number;

/** From slots carried. A slot that is partly filled counts as filled. */
export const encumbrancePoints: Lookup = cached((slots: number, content) =>
  rowAt("base.encumbrance-points", Math.ceil(slots), content).number("points"),
);

/** From encumbrance points. */
export const encumbranceLevel: Lookup = cached((points: number, content) =>
  rowAt("base.encumbrance-level", points, content).number("level"),
);

/** Feet a turn at an encumbrance level. */
export const speedAt: Lookup = cached((level: number, content) => rowAt("base.speed", level, content).number("feet"));

export const characterEncumbrance = defineRule({
  id: "character.encumbrance",
  name: "Encumbrance",
  summary:
    "Gain a point at 6, 11, 16, 21 and 26 slots. Points 0–1, 2, 3, 4 and 5 or more are levels 0 to 4, " +
    "which move 120, 90, 60, 30 and 0 feet a turn.",
  credit: BASE_GAME,
  input: { slots: integer("slots carried", { min: 0, max: 1000, default: 0 }) },
  run(_dice, { slots }, content) {
    const points = encumbrancePoints(slots, content);
    const level = encumbranceLevel(points, content);
    return { points, level, speed: speedAt(level, content) };
  },
  headline: "speed",
  describe: ({ points, level, speed }) => `Encumbrance points ${points}, level ${level}: ${speed} feet a turn.`,
});
