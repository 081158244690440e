// Passes the browser's events to `visit`, which holds the match, and has each new view drawn.
// A "page" here is one screen of the game, such as the board or Options.

import { arrive, followAddress, lastOpenedLink, showAddress } from "./address.js";
import { upgradeToOpen } from "./build.js";
import { draw, followScrolling } from "./draw.js";
import { controlId, find } from "./elements.js";
import { clickedButton, followPointers, forgetClick } from "./pointers.js";
import { followCopying, share } from "./share.js";
import { play } from "./sound.js";
import init, { Visit } from "./ttt_web.js";

/** How long the first view waits for its language, in milliseconds. */
const LANGUAGE_TIMEOUT = 1500;

await init({ module_or_path: "ttt_web_bg.wasm" }).catch((error) => {
  document.documentElement.classList.add("stuck");
  throw error;
});
const visit = new Visit(Math.random(), navigator.languages.join(":"));

let wakeTimer = 0;
/** The id of the control that had the match's focus in the last frame. */
let lastFocus = "";
/** The number of the page that the last frame showed. */
let lastPage = 0;

/** Fetches the language that is wanted, if it is missing. */
async function fetchLanguage() {
  const code = visit.language_to_fetch();
  if (!code) return;
  const source = await fetch(`lang/${code}.txt`)
    .then((response) => response.text())
    .catch(() => "");
  visit.install_catalogue(code, source);
  update();
}

/** Draws the match as it stands now, and sets the timer for its next change. */
function update(byKeyboard = false) {
  followAddress(visit);
  fetchLanguage();
  /** @type {import("./view").Frame} */
  const frame = JSON.parse(visit.frame());
  draw(frame);
  showAddress(frame.link, frame.depth, frame.page);
  upgradeToOpen(frame.needs_newer_build ? lastOpenedLink : "");
  const [notes, attack, loudness] = frame.sound;
  for (const note of notes) play(note, attack, loudness);
  if (frame.share) share(frame.share, visit, update);
  const turnedPage = lastPage !== frame.page;
  lastPage = frame.page;
  if (turnedPage) scrollTo(0, 0);
  const { attention, content } = frame.view;
  // The focus also moves by itself: to a hint that took a while, or to the board to be played.
  const focusMoved = lastFocus !== attention.focus;
  const isKeyboardOnBoard = document.activeElement?.matches(".square:focus-visible");
  lastFocus = attention.focus;
  if (byKeyboard || turnedPage || (focusMoved && isKeyboardOnBoard)) {
    // A new page stays at its top, unless the keyboard has led back to the game.
    const preventScroll = turnedPage && !(byKeyboard && content.kind === "game");
    const button = find(`:is(#${content.kind}, #foot) button[data-id="${attention.focus}"]`);
    button.focus({ preventScroll });
  }
  followScrolling();
  clearTimeout(wakeTimer);
  if (frame.sleep !== null) wakeTimer = setTimeout(wake, frame.sleep);
}

// The computer thinks in slices. A message starts each next one, since browsers slow nested timers.
const nextSlice = new MessageChannel();
nextSlice.port1.onmessage = wake;

function wake() {
  if (visit.think()) nextSlice.port2.postMessage(null);
  else update();
}

// Safari clears a site's storage after seven days without a visit, so it is asked to keep ours.
// Other browsers are not asked, since they would prompt the player.
if (navigator.vendor.startsWith("Apple")) navigator.storage?.persist?.().catch(console.warn);
await Promise.race([fetchLanguage(), new Promise((done) => setTimeout(done, LANGUAGE_TIMEOUT))]);

followPointers(visit, update);
followCopying(visit, update);

document.addEventListener("keydown", (event) => {
  const { key, code, shiftKey, repeat } = event;
  const focused = controlId(document.activeElement);
  // A button that is focused by a click shows no outline, so keys should not act on it.
  if (focused !== undefined && document.activeElement !== clickedButton) visit.focus(focused);
  if (key === "Tab") forgetClick();
  if (!event.altKey && visit.key(key, code, event.ctrlKey || event.metaKey, shiftKey, repeat)) {
    event.preventDefault();
    forgetClick();
    update(true);
  }
});

addEventListener("storage", () => {
  visit.catch_up();
  update();
});
addEventListener("popstate", () => {
  arrive();
  update();
});
// The foot shows an arrow while there is more below, so a click beside its buttons scrolls down.
find("#foot").addEventListener("click", (event) => {
  if (event.target === event.currentTarget) scrollBy(0, innerHeight / 2);
});
addEventListener("scroll", followScrolling);
visualViewport?.addEventListener("resize", followScrolling);
for (const type of ["focus", "pageshow", "visibilitychange", "hashchange"]) {
  addEventListener(type, () => {
    if (document.hidden) visit.leave();
    else visit.come_back();
    update();
  });
}

addEventListener("online", () => {
  visit.retry_language();
  update();
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => update());
if (document.hidden) visit.leave();
update();
