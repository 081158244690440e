// Helpers that change the document. Elements are reused, so that focus and animations carry on.

/** @import { Control } from "./view" */

/** @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * Gives `parent` one child for each item, made from a template, and has each drawn.
 * @template T
 * @param {Element} parent @param {string} template @param {T[]} items
 * @param {(element: HTMLElement, item: T, index: number) => void} drawItem
 */
export function fill(parent, template, items, drawItem) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) {
    parent.append(/** @type {HTMLTemplateElement} */ (find(template)).content.cloneNode(true));
  }
  for (const [index, item] of items.entries()) {
    drawItem(/** @type {HTMLElement} */ (parent.children[index]), item, index);
  }
}

/** @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Writes a text and tells the style sheet its length, so that a long one is set smaller.
 * @param {HTMLElement} element @param {string} text */
export function writeToFit(element, text) {
  write(element, text);
  element.style.setProperty("--length", `${text.length + 1}`); // It is a divisor, so never 0.
}

/** @type {WeakMap<Element, string>} */
const sketched = new WeakMap();

/** Puts shapes into an SVG. They become markup, so they must never hold a user's text.
 * @param {Element} svg @param {string} shapes */
export function sketch(svg, shapes) {
  if (sketched.get(svg) !== shapes) svg.innerHTML = shapes;
  sketched.set(svg, shapes);
}

/** Sets an attribute, or removes it if the value is empty or false.
 * @param {Element} element @param {string} name @param {string | false} value */
export function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {HTMLElement} element @param {Control} control @param {boolean} tabStop */
export function drawControl(element, control, tabStop) {
  element.dataset.id = control.target;
  element.tabIndex = tabStop ? 0 : -1;
  // A real `disabled` would drop the focus when Undo runs out.
  setAttribute(element, "aria-disabled", !control.enabled && "true");
}

/** @param {Element} parent @param {Control[]} controls */
export function drawButtons(parent, controls) {
  fill(parent, "#button", controls, (element, control) => {
    const { kind, selected } = control;
    const tabStop = kind === "choice" ? selected : control.enabled;
    drawControl(element, control, tabStop);
    element.className = selected ? `${kind} selected` : kind;
    setAttribute(
      element,
      "aria-pressed",
      (kind === "choice" || kind === "switch") && `${selected}`,
    );
    element.classList.toggle("icon-only", control.icon !== null);
    setAttribute(element, "aria-label", control.icon !== null && control.label);
    write(element, control.icon ?? control.label);
  });
}

/** Returns the name of the control that an element is in. @param {EventTarget | null} target */
export function controlId(target) {
  const id = target instanceof Element && target.closest("[data-id]")?.getAttribute("data-id");
  return id || undefined;
}
