// Elements are kept and changed, never made anew, so that focus and animations carry on.

/** @import { Control } from "./view" */

/** @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * Gives `parent` one child for each item, made from a template, and has each drawn.
 * @template T
 * @param {Element} parent @param {string} template @param {T[]} items
 * @param {(element: HTMLElement, item: T) => void} drawItem
 */
export function fill(parent, template, items, drawItem) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) {
    parent.append(/** @type {HTMLTemplateElement} */ (find(template)).content.cloneNode(true));
  }
  for (const [index, item] of items.entries()) {
    drawItem(/** @type {HTMLElement} */ (parent.children[index]), item);
  }
}

/** @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Tells the style sheet its length, so that a long one can be set smaller. @param {HTMLElement} element @param {string} text */
export function writeToFit(element, text) {
  write(element, text);
  element.style.setProperty("--length", `${text.length + 1}`);
}

/** @type {WeakMap<Element, string>} */
const sketched = new WeakMap();

/** Only for our own shapes, never for text. @param {Element} svg @param {string} shapes */
export function sketch(svg, shapes) {
  if (sketched.get(svg) !== shapes) svg.innerHTML = shapes;
  sketched.set(svg, shapes);
}

/** @param {Element} element @param {string} name @param {string | false} value */
export function attribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {HTMLElement} element @param {Control} control @param {boolean} tabStop */
export function drawControl(element, control, tabStop) {
  element.dataset.id = String(control.id);
  element.tabIndex = tabStop ? 0 : -1;
  // Not `disabled`, which would drop the focus when Undo runs out.
  attribute(element, "aria-disabled", !control.enabled && "true");
}

/** @param {Element} parent @param {Control[]} controls */
export function drawButtons(parent, controls) {
  fill(parent, "#button", controls, (element, control) => {
    const { kind, selected } = control;
    drawControl(element, control, kind === "choice" ? selected : control.enabled);
    element.className = selected ? `${kind} selected` : kind;
    attribute(element, "aria-pressed", (kind === "choice" || kind === "switch") && `${selected}`);
    element.classList.toggle("sign", control.sign !== "");
    attribute(element, "aria-label", control.sign && control.label);
    write(element, control.sign || control.label);
  });
}

/** @param {EventTarget | null} target */
export function controlId(target) {
  const id = target instanceof Element && target.closest("[data-id]")?.getAttribute("data-id");
  return id ? Number(id) : undefined;
}
