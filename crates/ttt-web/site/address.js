// Keeps the browser's address and history in step with the view. The fragment holds a game that is
// played by link. Each page over the game, such as Options, has a history entry, so Back closes it.

/** @import { Visit } from "./ttt_web.js" */

/** The fragment that was last followed or written. */
let lastFragment = "";
/** The address of the link that was last followed. */
export let lastOpenedLink = "";
/** How many pages lie over the game in the current history entry. */
let depth = 0;
/** We have asked the browser to go back, and it has not yet arrived. */
let isTravelling = false;
/** True until the first update after a reload, which must not reopen the history entry's page. */
let isReload = performance
  .getEntriesByType("navigation")
  .some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type === "reload");
/** Back or Forward has just come to an entry with more pages over the game than are open. */
let isReopening = false;

const fragment = () => location.hash.slice(1);

/** Makes the match follow a changed address, or Back and Forward. @param {Visit} visit */
export function followAddress(visit) {
  const entryDepth = history.state?.depth ?? 0;
  if (isTravelling) return;
  if (fragment() !== lastFragment) {
    visit.open_link(fragment());
    [lastFragment, lastOpenedLink] = [fragment(), location.href];
  } else {
    for (; depth > entryDepth; depth--) visit.back();
  }
  isReopening = entryDepth > depth && !isReload;
  if (isReopening) visit.reopen(history.state.page);
  depth = entryDepth;
  isReload = false;
}

/** Notes a move in the history. If we asked for it, `followAddress` is left nothing to follow. */
export function arrive() {
  if (isTravelling) [lastFragment, depth] = [fragment(), history.state?.depth ?? 0];
  isTravelling = false;
}

/** Makes the address and the history follow the match. `link` is empty outside a game by link.
 * @param {string} link @param {number} wantedDepth @param {number} page */
export function showAddress(link, wantedDepth, page) {
  if (isTravelling) return;
  // If the entry's page could not be reopened, stay on the entry, or Forward could never pass it.
  if (isReopening) depth = wantedDepth;
  if (depth > wantedDepth) {
    isTravelling = true;
    return history.go(wantedDepth - depth);
  }
  // An entry has no state until we first write to it.
  if (depth === 0 && (link !== lastFragment || !history.state)) {
    // Leaving a game by link is a step in the history, so that Back finds that game again.
    const isLeaving = !link && history.state;
    history[isLeaving ? "pushState" : "replaceState"]({ depth }, "", address(link));
    lastFragment = link;
  }
  while (depth < wantedDepth) history.pushState({ depth: ++depth, page }, "");
  const isStateCurrent = history.state.depth === depth && history.state.page === page;
  if (!isStateCurrent) history.replaceState({ depth, page }, "");
}

/** Returns a link's whole address. It drops any query, which a chat app may add for tracking.
 * @param {string} link */
export function address(link) {
  return Object.assign(new URL(location.href), { hash: link, search: "" }).href;
}
