// Passes the page's events to the match, and has each new view drawn.

import { draw } from "./draw.js";
import { controlId, find } from "./elements.js";
import init, { Visit } from "./ttt_web.js";

// Browsers offer a worker only over HTTPS or from this machine. Without one, only offline play is
// lost. A new build that it fetches is used from the next visit on, never in the middle of a game.
navigator.serviceWorker?.register("worker.js").catch(console.warn);

await init();
const visit = new Visit(Math.random());

let timer = 0;
let focus = 0;
let byFinger = false;
/** @type {string | undefined} */
let heading;

function update(byKeyboard = false) {
  /** @type {import("./view").View} */
  const view = JSON.parse(visit.view());
  draw(view);
  const turnedPage = heading !== view.form?.heading;
  if (turnedPage) scrollTo(0, 0);
  // The focus also moves by itself: to a hint that took a while, or to the board to be played.
  const moved = focus !== view.focus && document.activeElement?.matches(".square:focus-visible");
  focus = view.focus;
  if (byKeyboard || turnedPage || moved) {
    const page = view.form ? "#form" : "#game";
    find(`:is(${page}, #foot) [data-id="${view.focus}"]`).focus({ preventScroll: turnedPage });
  }
  heading = view.form?.heading;
  clearTimeout(timer);
  if (view.sleep !== null) timer = setTimeout(wake, view.sleep);
}

// A message comes back at once, where a chain of timers is made to wait between its links.
const pause = new MessageChannel();
pause.port1.onmessage = wake;

function wake() {
  if (visit.think()) pause.port2.postMessage(null);
  else update();
}

/** @param {MouseEvent} event */
function point(event) {
  const control = controlId(event.target);
  const line = Number.parseFloat(getComputedStyle(document.body).lineHeight);
  if (event.detail > 0 && event.button === 0) {
    visit.pointer(
      event.type === "mousedown",
      byFinger,
      control,
      event.clientX / line,
      event.clientY / line,
    );
  } else if (event.type === "click" && control !== undefined) {
    visit.activate(control);
  }
  update(event.detail === 0);
}

addEventListener("pointerdown", (event) => {
  byFinger = event.pointerType !== "mouse";
});
// A tap sends these too, on whichever control the browser thinks was meant. They are on the root
// element, because Safari on phones sends the document no clicks on plain content.
document.documentElement.addEventListener("mousedown", point);
document.documentElement.addEventListener("click", point);

document.addEventListener("keydown", (event) => {
  const { key, code, shiftKey, repeat } = event;
  const focused = controlId(document.activeElement);
  if (focused !== undefined) visit.focus(focused);
  if (!event.altKey && visit.key(key, code, event.ctrlKey || event.metaKey, shiftKey, repeat)) {
    event.preventDefault();
    update(true);
  }
});

for (const type of ["storage", "focus", "pageshow", "visibilitychange"]) {
  addEventListener(type, () => {
    if (document.hidden && type !== "storage") visit.flush();
    else visit.catch_up();
    update();
  });
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => update());
update();
