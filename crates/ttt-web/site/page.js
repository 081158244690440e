// Passes the page's events to the match, and has each new view drawn.

import { controlElement, controlId, draw } from "./draw.js";
import init, { Visit } from "./ttt_web.js";

await init();
const began = performance.now();
const now = () => performance.now() - began;
const visit = new Visit(Math.random() * 2 ** 32);

let timer = 0;
let showingGame = true;
/** @type {number | undefined} */
let pressed;

/** @param {boolean} byKeyboard */
function update(byKeyboard) {
  /** @type {import("./view").View} */
  const view = JSON.parse(visit.view(now()));
  draw(view);
  const turnedPage = showingGame !== (view.game !== null);
  showingGame = view.game !== null;
  if (byKeyboard || turnedPage) {
    controlElement(view.focus)?.focus({ preventScroll: !byKeyboard });
  }
  clearTimeout(timer);
  if (view.wake !== null) {
    timer = setTimeout(() => update(false), Math.ceil(view.wake - now()));
  }
}

document.addEventListener("pointerdown", (event) => {
  pressed = controlId(event.target);
});

// On the root element, because Safari on phones sends the document no clicks on plain content.
document.documentElement.addEventListener("click", (event) => {
  const control = controlId(event.target);
  if (event.detail === 0 && control !== undefined) {
    visit.activate(control, now());
  } else if (control !== undefined || pressed === undefined) {
    // Otherwise the press began on a control and was dragged off it.
    visit.click(control, event.clientX, event.clientY, now());
  }
  update(false);
});

document.addEventListener("keydown", (event) => {
  const { key, code, shiftKey, repeat } = event;
  const control = event.ctrlKey || event.metaKey;
  const focused = controlId(document.activeElement);
  if (!event.altKey && visit.key(key, code, control, shiftKey, repeat, focused, now())) {
    event.preventDefault();
    update(true);
  }
});

// A tab that has fallen behind catches up when it is returned to, so that it undoes no one's score.
addEventListener("storage", ({ key }) => {
  if (key?.startsWith("tictactoe/")) addEventListener("focus", () => location.reload());
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => update(false));
update(false);

// Browsers offer a worker only over HTTPS or from this machine. Without one, only offline play is lost.
if ("serviceWorker" in navigator) {
  if (navigator.serviceWorker.controller) {
    // A new build has taken over. The match is saved, so it can be picked up at once.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  }
  navigator.serviceWorker.register("worker.js").catch(console.warn);
}
