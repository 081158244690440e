// Hands a link on.

import { address } from "./address.js";

/** @import { Visit } from "./ttt_web.js" */

/** A second request would be refused, and so be taken for a missing share sheet. */
let isSheetOpen = false;

/** To the share sheet, or else the clipboard, or else the player. @param {string} link @param {Visit} visit */
export async function share(link, visit) {
  if (isSheetOpen) return;
  const url = address(link);
  try {
    isSheetOpen = true;
    await navigator.share({ url });
    return visit.sent(link);
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
  } finally {
    isSheetOpen = false;
  }
  try {
    await navigator.clipboard.writeText(url);
    visit.copied(link);
  } catch {
    visit.copied(link, url);
  }
}
