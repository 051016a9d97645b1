import { PenLine } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { hrefOf } from "../ui/route.ts";

export function WriteLink({ query }: { readonly query?: Record<string, string> }): ComponentChildren {
  return (
    <a className="button" href={hrefOf(["write"], query)}>
      <PenLine aria-hidden /> Write a rule
    </a>
  );
}
