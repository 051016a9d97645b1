export const DIE_SIZES: readonly number[] = [2, 3, 4, 6, 8, 10, 12, 20];

/** The die some sizes above or below another, or nothing past either end of the ladder. */
export function stepDie(sides: number, steps: number): number | undefined {
  return DIE_SIZES[DIE_SIZES.indexOf(sides) + steps];
}
