import type { Content } from "../../content/content.ts";
import { namedNumbers } from "./defaults.ts";

export const TIME_UNITS = ["round", "minute", "turn", "hour", "day", "week", "month"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

/** The length of one round, turn, week and so on. */
export const secondsIn: (unit: TimeUnit, content: Content) => number = namedNumbers<TimeUnit>("base.time");
