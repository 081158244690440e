// Hands a link on: to the share sheet, or else the clipboard, or else shown for copying by hand.

import { address } from "./address.js";
import { find } from "./elements.js";

/** @import { Visit } from "./ttt_web.js" */

/** How many milliseconds to wait for the share sheet before showing the link as well. */
const TIMEOUT = 1500;
/** The share sheet is open. A second request would fail, as if the browser had no share sheet. */
let isSheetOpen = false;

/** @param {string} link @param {Visit} visit @param {() => void} update */
export async function share(link, visit, update) {
  const show = () => {
    visit.show_to_copy(link, address(link));
    update();
  };
  if (isSheetOpen) return show();
  const timer = setTimeout(show, TIMEOUT);
  try {
    isSheetOpen = true;
    await navigator.share({ url: address(link) });
    visit.sent(link);
  } catch (error) {
    const wasDismissed = /** @type {Error} */ (error).name === "AbortError";
    if (wasDismissed || !(await copy(link, visit))) show();
  }
  isSheetOpen = false;
  clearTimeout(timer);
  update();
}

/** Copies a link, and tells whether the clipboard has taken it.
 * @param {string} link @param {Visit} visit */
async function copy(link, visit) {
  try {
    await navigator.clipboard.writeText(address(link));
  } catch {
    return false;
  }
  visit.copied(link);
  return true;
}

/** Lets the player copy a link that is shown, with a tap or in the browser's own way.
 * @param {Visit} visit @param {() => void} update */
export function followCopying(visit, update) {
  const linkIn = (/** @type {Element} */ shown) => new URL(shown.textContent).hash.slice(1);
  find("#footnote").addEventListener("click", async ({ target }) => {
    if (!(target instanceof Element && target.matches("b"))) return;
    getSelection()?.selectAllChildren(target);
    if (await copy(linkIn(target), visit)) update();
  });
  addEventListener("copy", () => {
    const shown = document.querySelector("#footnote b");
    if (!shown || !getSelection()?.containsNode(shown, true)) return;
    visit.copied(linkIn(shown));
    // The browser reads the selection after this event, so the link has to stay until then.
    setTimeout(update);
  });
}
