// The browser's Back closes the sheet on top. The first sheet on a page doubles the page's entry in the history, so
// that Back has somewhere to go. The double stays when the sheet closes, since taking it out would race with whatever
// comes next, and Back and Forward pass over it.

interface Half {
  /** The same for both halves. */
  readonly pair?: number;
  readonly isUpper?: boolean;
}

const entryNow = (): Half & { readonly href: string } => ({ ...(history.state as Half | null), href: location.href });

/** The topmost is last. */
const closers: (() => void)[] = [];
let entry = entryNow();

window.addEventListener("popstate", () => {
  const left = entry;
  entry = entryNow();
  if (entry.pair === undefined || entry.pair !== left.pair || entry.isUpper === left.isUpper) return;
  if (entry.isUpper) return void (closers.length === 0 && history.forward());
  replaceAddress(left.href);
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) history.forward();
  close();
});

export function pushAddress(href: string): void {
  history.pushState(null, "", href);
  entry = entryNow();
}

export function replaceAddress(href: string): void {
  history.replaceState(history.state, "", href);
  entry = entryNow();
}

/** Has Back call `close`, until the function that is given back is called. */
export function closeOnBack(close: () => void): () => void {
  if (!entryNow().isUpper) {
    const pair = Date.now();
    history.replaceState({ pair }, "");
    // Or else Back would scroll to where the page stood when its first sheet opened.
    history.scrollRestoration = "manual";
    history.pushState({ pair, isUpper: true }, "");
    history.scrollRestoration = "auto";
    entry = entryNow();
  }
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}
