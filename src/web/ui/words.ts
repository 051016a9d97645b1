import { kebabCase } from "../../rules/fields.ts";

/** `foeAttack` and `foe-attack` as a label: "Foe attack". */
export function labelOf(key: string): string {
  const words = kebabCase(key).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
