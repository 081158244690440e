// Makes the document show a view.

import { drawBoard, drawConfetti } from "./board.js";
import { attribute, drawButtons, fill, find, sketch, write, writeToFit } from "./elements.js";
import { drawGraph } from "./graph.js";

/** @import { Form, Game, Score, View } from "./view" */

/** Orca under Firefox drops what is announced while the page is still new. */
const FIRST_WORDS_WAIT = 1000;
/** An X in a top right square, an arrow, and the top right board of the large one. */
const SENDING_RULE = `<path d="M30 0V90M60 0V90M0 30H90M0 60H90M115 45H155l-9-9m9 9-9 9"/>
  <path data-mark="X" d="M67 7 83 23M83 7 67 23"/>
  <path stroke-width="3" d="M210 0V90M240 0V90M180 30H270M180 60H270"/>
  <path data-mark="O" d="M244 2h24v24h-24zM252 2v24m8-24v24M244 10h24m-24 8h24"/>`;
/** @type {number | undefined} */
let announced;
let announcing = 0;
let wasCelebrating = false;

/** @param {View} view */
export function draw(view) {
  document.title = view.title;
  attribute(document.documentElement, "lang", view.language);
  document.documentElement.dataset.theme = view.theme;
  document.documentElement.classList.toggle("animated", view.animation);
  const background = getComputedStyle(document.body).backgroundColor;
  attribute(find("meta[name=theme-color]"), "content", background);

  // Confetti is thrown once, and not again on coming back from another page.
  const main = find("main");
  const wasPlaying = main.className === "playing" && find("#top").className !== "with-graph";
  const isCelebrating = Boolean(view.game?.celebrated);
  if (!isCelebrating || (wasPlaying && !wasCelebrating)) drawConfetti(isCelebrating);
  wasCelebrating = isCelebrating;
  main.hidden = false;
  document.documentElement.classList.remove("stuck");
  main.className = view.game ? "playing" : "choosing";
  if (view.game) drawGame(view.game, view.focus, background);
  if (view.form) drawForm(view.form);
  drawFootnote(view.footnote, view.link_to_copy);
  drawButtons(find("#tools"), view.game?.tools ?? []);
  drawButtons(find("#buttons"), view.footer);

  const { serial, text } = view.announcement;
  if (serial !== announced) {
    clearTimeout(announcing);
    if (announced === undefined) announcing = setTimeout(announce, FIRST_WORDS_WAIT, text);
    else announce(text);
    announced = serial;
  }
}

/** Sets apart a link that is to be copied by hand. @param {string} text @param {string | null} link */
function drawFootnote(text, link) {
  const footnote = find("#footnote");
  writeToFit(footnote, text);
  document.documentElement.classList.toggle("copying", link !== null);
  if (!link || footnote.firstElementChild) return;
  const [before, after] = text.split(link);
  const shown = Object.assign(document.createElement("b"), { textContent: link });
  footnote.replaceChildren(before, shown, after);
}

/** @param {string} text */
function announce(text) {
  // A new element each time, since a screen reader ignores words that have not changed.
  find("#announcer").replaceChildren(
    Object.assign(document.createElement("p"), { textContent: text }),
  );
}

/** Tells the style sheet whether more lies under the foot, and whether the game can scroll at all. */
export function followScrolling() {
  const hidden = document.documentElement.scrollHeight - innerHeight - scrollY;
  find("#foot").classList.toggle("more", hidden > 8);
  const canScroll = hidden + scrollY > 1 || (visualViewport?.scale ?? 1) > 1;
  document.documentElement.classList.toggle("still", !canScroll);
}

/** @param {Game} game @param {number} focus @param {string} background */
function drawGame(game, focus, background) {
  write(find("#title"), game.heading);
  drawButtons(find("#header"), game.header);
  find("#top").className = game.graph ? "with-graph" : game.score ? "with-score" : "";
  if (game.score) drawScore(game.score);
  if (game.graph) drawGraph(game.graph);
  attribute(find("#status"), "data-mark", game.status_colour);
  attribute(find("#message"), "data-id", game.message_id !== null && `${game.message_id}`);
  writeToFit(find("#status"), game.status);
  writeToFit(find("#message"), game.message);
  drawBoard(game.board, focus, background);
}

/** @param {Score} score */
function drawScore({ tiles, text }) {
  const score = find("#score");
  attribute(score, "aria-label", text);
  // About how many ems the tiles' text needs, so that the style sheet can shrink a long score.
  const ems = tiles.map((tile) => 0.52 * tile.caption.length + 0.95 * `${tile.count}`.length);
  score.style.setProperty("--ems", `${ems.reduce((sum, it) => sum + it) + 6}`);
  fill(score, "", tiles, (element, tile) => {
    element.classList.toggle("active", tile.active);
    write(find("span", element), tile.caption);
    write(find("b", element), String(tile.count));
  });
}

/** @param {Form} form */
function drawForm(form) {
  write(find("#heading"), form.heading);
  fill(find("#rows"), "#row", form.rows, (element, row) => {
    const [label, controls, note, picture] = element.children;
    element.className = row.kind;
    controls.classList.toggle("many", row.controls.length > 5);
    write(label, row.label);
    attribute(controls, "role", row.kind === "choices" && "group");
    attribute(controls, "aria-label", row.kind === "choices" && row.label);
    drawButtons(controls, row.controls);
    write(note, row.note);
    sketch(picture, row.kind === "picture" ? SENDING_RULE : "");
  });
}
