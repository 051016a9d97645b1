export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the pieces that are there. */
export function sentences(...pieces: readonly (string | false | null | undefined)[]): string {
  return pieces.filter(Boolean).join(" ");
}

export function lines(...pieces: readonly (string | false | null | undefined)[]): string {
  return pieces.filter(Boolean).join("\n");
}
