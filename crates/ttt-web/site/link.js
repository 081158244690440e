// Keeps the address and the game by link alike, and hands links on.

/** @import { Visit } from "./ttt_web.js" */

let shown = "";

/** @param {Visit} visit */
export function followAddress(visit) {
  if (location.hash.slice(1) !== shown) visit.open_link(location.hash.slice(1));
}

/** @param {string} link */
export function showAddress(link) {
  const now = location.hash.slice(1);
  // Leaving a game by link is a step in the history, so that Back finds that game again.
  if (link !== now)
    history[!link && now === shown ? "pushState" : "replaceState"](null, "", address(link));
  shown = link;
}

/** To the share sheet, or else the clipboard, or else the player. @param {string} link @param {Visit} visit */
export async function share(link, visit) {
  const url = address(link);
  try {
    return await navigator.share({ url });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
    visit.copied();
  } catch {
    visit.copied(url);
  }
}

/** @param {string} link */
function address(link) {
  return Object.assign(new URL(location.href), { hash: link }).href;
}
