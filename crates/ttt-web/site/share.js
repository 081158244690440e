// Hands a link on.

import { address } from "./address.js";

/** @import { Visit } from "./ttt_web.js" */

/** To the share sheet, or else the clipboard, or else the player. @param {string} link @param {Visit} visit */
export async function share(link, visit) {
  const url = address(link);
  try {
    await navigator.share({ url });
    return visit.sent();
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
