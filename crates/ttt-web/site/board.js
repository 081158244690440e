// Draws the board. Each square is 100 units wide. A block is one of Ultimate's small boards.

import { drawControl, fill, find, setAttribute, sketch, write } from "./elements.js";

/** @import { Band, BoardView, Cell, Mark, GridPosition, Strike } from "./view" */

const MARKS = {
  X: '<path pathLength="1" d="M26 26 74 74"/><path pathLength="1" d="M74 26 26 74"/>',
  O: '<path pathLength="1" d="M50 22.5a27.5 27.5 0 0 0 0 55a27.5 27.5 0 0 0 0-55"/>',
  "": "",
};
const DRAWN_BLOCK_SIGN = '<path d="M28 40H72M28 60H72"/>';
const SPARKS = 36;

/** @param {BoardView} board @param {string} focus @param {string} background */
export function drawBoard(board, focus, background) {
  const { side, block_side: blockSide, cells, mark_to_place: placing } = board;
  const root = find("#board");
  root.style.setProperty("--side", `${side}`);
  root.classList.toggle("labelled", board.column_labels.length > 0);
  root.dataset.placing = placing;
  root.style.cursor = markCursor(placing, getComputedStyle(root).color, background);

  // Tab stops only at the focused square, or else the middle one. The arrows reach the rest.
  const stop = cells.find(({ control }) => control.target === focus) ?? cells[cells.length >> 1];
  fill(find("#squares"), "#square", cells, (element, cell, index) => {
    const [picture, advice, spoken, number] = element.children;
    element.className = classesOf(cell);
    element.dataset.mark = cell.mark || cell.suggested;
    drawControl(element, cell.control, cell === stop);
    setAttribute(element, "aria-label", cell.control.label);
    // An empty square holds the mark that a click would place, for the style sheet to show faintly.
    sketch(picture, MARKS[cell.mark || cell.suggested || placing]);
    setAttribute(advice, "data-sign", cell.advice?.sign ?? "");
    setAttribute(advice, "data-text", cell.advice?.text ?? "");
    setAttribute(element, "data-step", cell.number !== null && `${cell.number}`);
    write(number, `${cell.number ?? ""}`);
    write(spoken, cell.advice?.spoken ?? "");
    spoken.id = `advice-${index}`;
    setAttribute(element, "aria-describedby", cell.advice !== null && spoken.id);
  });

  fill(find("#blocks"), "#block", board.blocks, (element, block) => {
    const [picture, outline] = element.children;
    element.classList.toggle("open", block.playable !== "");
    element.classList.toggle("winning", block.winning);
    element.classList.toggle("faded", block.faded);
    element.classList.toggle("outlined", block.outlined);
    element.classList.toggle("drawn", block.drawn);
    element.dataset.mark = block.winner || block.playable;
    setAttribute(outline, "data-mark", block.next);
    sketch(picture, block.drawn ? DRAWN_BLOCK_SIGN : MARKS[block.winner]);
  });
  fill(find("#columns"), "#label", board.column_labels, write);
  fill(find("#lines"), "#label", board.row_labels, write);

  for (const layer of ["#bands", "#grid", "#ending"]) {
    setAttribute(find(layer), "viewBox", `0 0 ${side * 100} ${side * 100}`);
  }
  sketch(find("#bands"), board.bands.map(band).join(""));
  sketch(find("#grid"), grid(side, blockSide));
  const strikes = board.strikes.map((ends) => strike(ends, blockSide)).join("");
  sketch(find("#ending"), strikes);
}

/** Returns the classes by which the style sheet draws a square. @param {Cell} cell */
function classesOf({ mark, playable, flashing, winning, faded, last, suggested, covered, advice }) {
  const states = {
    empty: !mark,
    playable,
    flashing,
    winning,
    faded,
    last,
    suggested,
    covered,
    better: advice?.is_better,
  };
  const held = Object.entries(states).filter(([, holds]) => holds);
  return ["square", ...held.map(([name]) => name), advice?.tone ?? ""].join(" ").trim();
}

/** Draws the confetti, which the style sheet throws out from the middle. @param {boolean} shown */
export function drawConfetti(shown) {
  /** @param {unknown} _ @param {number} index */
  const spark = (_, index) => {
    const mark = index % 2 ? MARKS.O : MARKS.X;
    // The square root fills a disc of radius 60 evenly. Adding 4 keeps sparks off its centre.
    const reach = 60 * Math.sqrt((index + 4) / (SPARKS + 4));
    // Turning by the golden angle, 137.5 degrees, spreads the sparks evenly.
    const place = `rotate(${index * 137.5}) translate(${reach}) scale(.06)`;
    return `<g data-mark="${index % 2 ? "O" : "X"}" transform="${place}">${mark}</g>`;
  };
  sketch(
    find("#confetti"),
    shown ? `<g>${Array.from({ length: SPARKS }, spark).join("")}</g>` : "",
  );
}

/** Returns the SVG of the grid: major lines across the board, and minor ones within each block.
 * Major lines stop 1% (`side` units) short of the edge, and minor ones 20 short of their block's.
 * @param {number} side @param {number} blockSide */
function grid(side, blockSide) {
  let [major, minor] = ["", ""];
  for (let at = 100; at < 100 * side; at += 100) {
    if (at % (100 * blockSide) === 0)
      major += `M${at} ${side}V${99 * side}M${side} ${at}H${99 * side}`;
    else
      for (let from = 20; from < 100 * side; from += 300)
        minor += `M${at} ${from}v260M${from} ${at}h260`;
  }
  return `<path d="${minor}"/><path stroke-width="${3 * blockSide}" d="${major}"/>`;
}

/** Returns the SVG of a band along a line that one more mark completes. @param {Band} ends */
function band({ from, to, player }) {
  const middle = (/** @type {GridPosition} */ place) => place.map((at) => 100 * at + 50);
  return `<path data-mark="${player}" d="M${middle(from)} ${middle(to)}"/>`;
}

/** Returns the SVG of the stroke through a completed line of marks. It runs 35% of a mark's width
 * past the middle of each end mark. `scale` is that width in squares, which is 3 in Ultimate.
 * @param {Strike} ends @param {number} scale */
function strike({ from, to, losing }, scale) {
  /** @param {GridPosition} end @param {GridPosition} other */
  const beyond = (end, other) =>
    end.map((at, axis) => 100 * at + 50 + 35 * scale * Math.sign(at - other[axis]));
  return `<path class="${losing ? "losing" : ""}" pathLength="1" stroke-width="${4.8 * scale}" d="M${beyond(from, to)} ${beyond(to, from)}"/>`;
}

/** Returns a CSS cursor in the shape of a mark.
 * @param {Mark} mark @param {string} colour @param {string} rim */
function markCursor(mark, colour, rim) {
  if (!mark) return "";
  const layers = `<g stroke="${rim}" stroke-width="22">${MARKS[mark]}</g><g stroke="${colour}" stroke-width="11">${MARKS[mark]}</g>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 100 100" fill="none" stroke-linecap="round">${layers}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}") 16 16, pointer`;
}
