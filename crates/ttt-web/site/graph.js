// Draws a review's graph. Each move's bar has 10 units of width, and is 100 high for a win.
// The axis is at y = 0, and the picture runs from -110 to 130, with room for dots below the bars.

import { find, setAttribute, sketch, write } from "./elements.js";

/** @import { Bar, Graph } from "./view" */

/** Draws the graph. `above` and `below` label the two sides of its axis. @param {Graph} graph */
export function drawGraph({ bars, targets, cursor, above, below, text }) {
  const [root, width] = [find("#graph"), 10 * bars.length];
  setAttribute(root, "aria-label", text);
  write(find("span", root), above);
  write(find("span + span", root), below);
  const cursorPath = `d="M${10 * (cursor ?? 0) + 5}-110V105"`;
  const cursorLine =
    cursor === null ? "" : `<path class="rim" ${cursorPath}/><path class="cursor" ${cursorPath}/>`;
  setAttribute(find("svg", root), "viewBox", `0 -110 ${width} 240`);
  const shapes = [
    `<path d="M0 0H${width}"/>`,
    ...bars.map(drawBar),
    cursorLine,
    ...targets.map(drawTarget),
  ];
  sketch(find("svg", root), shapes.join(""));
}

/** Draws the invisible column over a bar, in which a press goes to its move.
 * @param {string} id @param {number} index */
function drawTarget(id, index) {
  return `<path data-id="${id}" d="M${10 * index}-110h10v240h-10z"/>`;
}

/** Draws a bar, whose `lead` is in per cent. A bar with no lead is a stub.
 * @param {Bar | null} bar @param {number} index */
function drawBar(bar, index) {
  if (!bar) return "";
  const [left, height] = [10 * index + 1.25, Math.max(Math.abs(bar.lead), 6)];
  const isProvedDraw = bar.is_proved && bar.lead === 0;
  const leader = bar.lead < 0 ? "O" : "X";
  const mark = isProvedDraw ? "" : leader;
  const place = `x="${left}" y="${-bar.lead / 2 - height / 2}" width="7.5" height="${height}"`;
  const dot = bar.is_mistake ? `<path class="mistake" d="M${10 * index + 5} 122h0.01"/>` : "";
  return `<rect data-mark="${mark}" opacity="${bar.is_proved ? 1 : 0.5}" ${place}/>${dot}`;
}
