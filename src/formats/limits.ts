import { InputError } from "../dice/errors.ts";

export const MEGABYTE = 1024 * 1024;
/** A pack or a file to import. */
const MAX_BYTES = 25 * MEGABYTE;

export function checkSize(bytes: number, what: string, most = MAX_BYTES): void {
  if (bytes > most) throw new InputError(`${what} is larger than the limit of ${most / MEGABYTE} MB`);
}
