// Keeps the browser's address and history in step with the view. The address holds the game by link,
// and each of our pages that is open has an entry of its own, so that Back closes it.

/** @import { Visit } from "./ttt_web.js" */

/** The fragment that was last followed or written. */
let known = "";
/** The address of the link that was last followed. */
export let lastOpened = "";
/** How many of our pages the history has open. */
let depth = 0;
/** We have asked the browser to go back, and it has not yet arrived. */
let isTravelling = false;
/** This visit began with a reload, which closes our pages. Back and Forward open them again. */
let isReload = performance
  .getEntriesByType("navigation")
  .some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type === "reload");
/** Back or Forward has just come to an entry for one of our pages. */
let isReopening = false;

const fragment = () => location.hash.slice(1);

/** Makes the match follow a changed address, or Back and Forward. @param {Visit} visit */
export function followAddress(visit) {
  /** @type {number | undefined} */
  const depthNow = history.state?.depth;
  if (isTravelling) return;
  if (fragment() !== known) {
    visit.open_link(fragment());
    [known, lastOpened] = [fragment(), location.href];
  } else {
    for (; depth > (depthNow ?? 0); depth--) visit.back();
  }
  isReopening = (depthNow ?? 0) > depth && !isReload;
  if (isReopening) visit.reopen(history.state.page);
  depth = depthNow ?? 0;
  isReload = false;
}

/** Notes that the browser has moved to another entry of its history. */
export function arrive() {
  if (isTravelling) [known, depth] = [fragment(), history.state?.depth ?? 0];
  isTravelling = false;
}

/** Makes the address and the history follow the match.
 * @param {string} link @param {number} wantedDepth @param {number} page */
export function showAddress(link, wantedDepth, page) {
  if (isTravelling) return;
  // Going back from a page that cannot be opened again would keep Forward from ever passing it.
  if (isReopening) depth = wantedDepth;
  if (depth > wantedDepth) {
    isTravelling = true;
    return history.go(wantedDepth - depth);
  }
  if (depth === 0 && (link !== known || !history.state)) {
    // Leaving a game by link is a step in the history, so that Back finds that game again.
    const isLeaving = !link && history.state;
    history[isLeaving ? "pushState" : "replaceState"]({ depth }, "", address(link));
    known = link;
  }
  while (depth < wantedDepth) history.pushState({ depth: ++depth, page }, "");
  const isLabelled = history.state.depth === depth && history.state.page === page;
  if (!isLabelled) history.replaceState({ depth, page }, "");
}

/** Returns a link's whole address. Any query is dropped, since a messenger may add one to track its reader.
 * @param {string} link */
export function address(link) {
  return Object.assign(new URL(location.href), { hash: link, search: "" }).href;
}
