import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../dice/errors.ts";

/** UTF-8, or UTF-16 with a byte order mark. Anything else is refused, since a guess could garble it. */
export function decodeText(bytes: Uint8Array, what: string): string {
  const text = legacyHookDecode(bytes, "utf-8");
  const fault = text.search(/[\ufffd\0]/);
  if (fault < 0) return text;
  const line = text.slice(0, fault).split("\n").length;
  throw new InputError(`${what} is not UTF-8 text (see line ${line}); save it as UTF-8 and try again`);
}
