// Passes the mouse, each finger and a screen reader's presses to the match.

import { controlId } from "./elements.js";

/** @import { Visit } from "./ttt_web.js" */

/** A `click` within this many milliseconds of a `pointerup` is the same press, and is ignored. */
const ECHO = 500;
let lastRelease = -ECHO;
/** The button that a click has left the browser's focus on, with no ring. @type {Element | null} */
export let clickedButton = null;

export function forgetClick() {
  clickedButton = null;
}

/** Returns a finger's number, or nothing for the mouse. @param {PointerEvent} event */
const finger = (event) => (event.pointerType === "mouse" ? undefined : event.pointerId);

/** @param {Visit} visit @param {(byKeyboard?: boolean) => void} update */
export function followPointers(visit, update) {
  /** @param {EventTarget | null} target */
  const hover = (target) => visit.hover(controlId(target)) && update();

  /** @param {PointerEvent} event */
  function pass(event) {
    const isOnScrollBar = event.clientX > document.documentElement.clientWidth;
    if (event.button !== 0 || isOnScrollBar) return;
    // For a finger, `event.target` is only the control nearest to where it first went down.
    const isMouse = event.pointerType === "mouse";
    const target = isMouse ? event.target : document.elementFromPoint(event.clientX, event.clientY);
    const lineHeight = Number.parseFloat(getComputedStyle(document.body).lineHeight);
    const squareSide = document.querySelector(".square")?.clientWidth ?? 0;
    visit.pointer(
      event.type === "pointerdown",
      finger(event),
      controlId(target),
      event.clientX / lineHeight,
      event.clientY / lineHeight,
      squareSide / lineHeight,
    );
    update();
  }

  addEventListener("pointerdown", pass);
  addEventListener("pointerup", (event) => {
    lastRelease = event.timeStamp;
    pass(event);
    clickedButton = document.activeElement;
  });
  addEventListener("pointercancel", (event) => {
    visit.cancel(finger(event));
    update();
  });
  addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") hover(event.target);
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Tab") hover(document.activeElement);
  });
  // A click with no pointer behind it comes from a screen reader or the keyboard.
  addEventListener("click", (event) => {
    const [control, isEcho] = [controlId(event.target), event.timeStamp < lastRelease + ECHO];
    clickedButton = isEcho ? document.activeElement : null;
    if (isEcho || control === undefined) return;
    visit.activate(control);
    update(true);
  });
}
