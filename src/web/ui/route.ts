import { createStore } from "zustand/vanilla";
import { pushAddress, replaceAddress } from "./back.ts";
import { hookOf } from "./store.ts";

/** `#/library/cave.passage?times=8` has the path `["library", "cave.passage"]` and a query. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

export const useRoute = hookOf(createStore<Route>(currentRoute));

window.addEventListener("hashchange", () => useRoute.setState(currentRoute()));

export function hrefOf(path: readonly string[], query?: Record<string, string>): string {
  const search = new URLSearchParams(query).toString();
  return `#/${path.map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

/** With `replace`, Back skips the address that is left. */
export function navigate(href: string, { replace = false } = {}): void {
  if (replace) replaceAddress(href);
  else pushAddress(href);
  useRoute.setState(currentRoute());
}

function currentRoute(): Route {
  const [path = "", ...query] = location.hash.slice(1).split("?");
  // Unlike decodeURIComponent, this forgives a link that was cut short.
  const decode = (step: string): string => new URLSearchParams(`step=${step}`).get("step") ?? "";
  return { path: path.split("/").filter(Boolean).map(decode), query: new URLSearchParams(query.join("?")) };
}
