// Makes the document show a view. Elements are kept and changed, so focus and animations carry on.

/** @import { Control, Form, Game, Mark, Place, View } from "./view" */

const MARKS = {
  X: '<path pathLength="1" d="M26 26 74 74"/><path pathLength="1" d="M74 26 26 74"/>',
  O: '<path pathLength="1" d="M50 22.5a27.5 27.5 0 0 0 0 55a27.5 27.5 0 0 0 0-55"/>',
  "": "",
};
const CATS_GAME = '<path class="cat" pathLength="1" d="M244 72A122 122 0 1 0 244 228"/>';

let announced = 0;

/** @param {View} view */
export function draw(view) {
  document.title = view.title;
  document.documentElement.dataset.theme = view.theme;
  document.documentElement.classList.toggle("animated", view.animation);
  const background = getComputedStyle(document.body).backgroundColor;
  find("meta[name=theme-color]").setAttribute("content", background);

  find("#loading").hidden = true;
  find("#game").hidden = !view.game;
  find("#form").hidden = !view.form;
  if (view.game) drawGame(view.game, view.focus, background);
  if (view.form) drawForm(view.form);
  write(find("#footnote"), view.footnote);
  fill(find("#buttons"), "#button", view.footer, (element, button) => {
    drawControl(element, button, button.enabled);
    write(element, button.label);
  });

  const [serial, text] = view.announcement;
  if (serial !== announced) {
    announced = serial;
    // A new element each time, since a screen reader ignores words that have not changed.
    find("#announcer").replaceChildren(
      Object.assign(document.createElement("p"), { textContent: text }),
    );
  }
}

/** @param {EventTarget | null} target */
export function controlId(target) {
  const id = target instanceof Element ? target.closest("button")?.dataset.id : undefined;
  return id === undefined ? undefined : Number(id);
}

/** @param {number} id @returns {HTMLElement | null} */
export function controlElement(id) {
  return document.querySelector(`[data-id="${id}"]`);
}

/** @param {Game} game @param {number} focus @param {string} background */
function drawGame(game, focus, background) {
  find("#score").ariaLabel = game.score;
  // About how many ems the tiles' text needs, so that the style sheet can shrink a long score.
  const widths = game.tiles.map((tile) => 0.52 * tile.caption.length + `${tile.count}`.length);
  find("#score").style.setProperty("--ems", String(widths.reduce((a, b) => a + b, 2.5)));
  fill(find("#score"), "", game.tiles, (element, tile) => {
    element.classList.toggle("active", tile.active);
    write(find("span", element), tile.caption);
    write(find("b", element), String(tile.count));
  });
  write(find("#status"), game.status);
  write(find("#message"), game.message);

  // Tab stops at one square, and the arrows reach the rest.
  const stop = game.cells.find(({ control }) => control.id === focus) ?? game.cells[4];
  fill(find("#squares"), "#square", game.cells, (element, square) => {
    element.className = ["square", ...square.states].join(" ");
    drawControl(element, square.control, square === stop);
    element.ariaLabel = square.control.label;
    element.ariaDescription = square.advice || null;
    element.dataset.mark = square.mark;
    // An empty square holds the mark that a click would place, for the style sheet to show faintly.
    sketch(find("svg", element), MARKS[square.mark || game.placing]);
  });
  sketch(find("#ending"), game.drawn ? CATS_GAME : game.strikes.map(strike).join(""));

  const board = find("#board");
  board.dataset.placing = game.placing;
  board.style.cursor = pointer(game.placing, getComputedStyle(board).color, background);
}

/** @param {Form} form */
function drawForm(form) {
  write(find("#heading"), form.heading);
  fill(find("#groups"), "#group", form.rows, (group, { kind, label, controls }) => {
    const areChoices = kind === "choices";
    write(find("legend", group), label);
    fill(find("div", group), "#button", controls, (element, choice) => {
      drawControl(element, choice, choice.selected || !areChoices);
      element.ariaPressed = areChoices ? String(choice.selected) : null;
      write(element, choice.label);
    });
  });
}

/** @param {HTMLElement} element @param {Control} control @param {boolean} tabStop */
function drawControl(element, control, tabStop) {
  element.dataset.id = String(control.id);
  element.tabIndex = tabStop ? 0 : -1;
  // Not `disabled`, which would drop the focus when Undo runs out.
  element.ariaDisabled = control.enabled ? null : "true";
  element.classList.toggle("selected", control.selected);
}

/** @param {[Place, Place]} ends */
function strike([from, to]) {
  /** @param {number} share */
  const point = (share) =>
    from.map((start, axis) => (start + (to[axis] - start) * share) * 100 + 50);
  return `<path pathLength="1" d="M${point(-0.175)} ${point(1.175)}"/>`;
}

/** @param {Mark} mark @param {string} colour @param {string} rim */
function pointer(mark, colour, rim) {
  if (!mark) return "";
  const layers = `<g stroke="${rim}" stroke-width="22">${MARKS[mark]}</g><g stroke="${colour}" stroke-width="11">${MARKS[mark]}</g>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 100 100" fill="none" stroke-linecap="round">${layers}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}") 16 16, pointer`;
}

/**
 * Gives `parent` one child for each item, made from a template, and has each drawn.
 * @template T
 * @param {HTMLElement} parent @param {string} template @param {T[]} items
 * @param {(element: HTMLElement, item: T) => void} drawItem
 */
function fill(parent, template, items, drawItem) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) {
    parent.append(/** @type {HTMLTemplateElement} */ (find(template)).content.cloneNode(true));
  }
  for (const [index, item] of items.entries()) {
    drawItem(/** @type {HTMLElement} */ (parent.children[index]), item);
  }
}

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const sketched = new WeakMap();

/** Only for this file's own shapes, never for text. @param {Element} svg @param {string} shapes */
function sketch(svg, shapes) {
  if (sketched.get(svg) !== shapes) svg.innerHTML = shapes;
  sketched.set(svg, shapes);
}

/** @param {string} selector @param {ParentNode} within */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}
