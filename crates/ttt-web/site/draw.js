// Makes the document show a view.

import { drawBoard, drawConfetti } from "./board.js";
import { drawButtons, fill, find, setAttribute, sketch, write, writeToFit } from "./elements.js";
import { drawGraph } from "./graph.js";

/** @import { Control, Form, Frame, GameView, Row, Scoreboard } from "./view" */

/** Milliseconds before the first announcement. Orca with Firefox drops one that comes too soon. */
const FIRST_WORDS_WAIT = 1000;
/** A picture of Ultimate's rule: an X in a top right square sends O to the top right board. */
const SENDING_RULE = `<path d="M30 0V90M60 0V90M0 30H90M0 60H90M115 45H155l-9-9m9 9-9 9"/>
  <path data-mark="X" d="M67 7 83 23M83 7 67 23"/>
  <path stroke-width="3" d="M210 0V90M240 0V90M180 30H270M180 60H270"/>
  <path data-mark="O" d="M244 2h24v24h-24zM252 2v24m8-24v24M244 10h24m-24 8h24"/>`;
/** @type {number | undefined} */
let lastSerial;
let announceTimer = 0;
let wasCelebrating = false;

/** @param {Frame} frame */
export function draw({ view, language, theme }) {
  const game = view.content.kind === "game" ? view.content : null;
  document.title = view.title;
  setAttribute(document.documentElement, "lang", language);
  document.documentElement.dataset.theme = theme;
  document.documentElement.classList.toggle("animated", view.animation);
  const background = getComputedStyle(document.body).backgroundColor;
  setAttribute(find("meta[name=theme-color]"), "content", background);

  // Confetti is thrown once, and not again on coming back from a form or from a review's graph.
  const main = find("main");
  const wasPlaying = main.className === "playing" && find("#top").className !== "with-graph";
  const isCelebrating = Boolean(game?.celebrated);
  if (!isCelebrating || (wasPlaying && !wasCelebrating)) drawConfetti(isCelebrating);
  wasCelebrating = isCelebrating;
  main.hidden = false;
  document.documentElement.classList.remove("stuck");
  main.className = game ? "playing" : "choosing";
  if (game) drawGame(game, view.attention.focus, background);
  if (view.content.kind === "form") drawForm(view.content);
  drawFootnote(view.footnote, view.link_to_copy);
  drawButtons(find("#tools"), game?.tools ?? []);
  drawButtons(find("#buttons"), view.footer);

  const { serial, about_focus, rest } = view.announcement;
  const text = `${about_focus} ${rest}`.trim();
  if (serial !== lastSerial) {
    clearTimeout(announceTimer);
    if (lastSerial === undefined) announceTimer = setTimeout(announce, FIRST_WORDS_WAIT, text);
    else announce(text);
    lastSerial = serial;
  }
}

/** Writes the footnote, and sets apart a link in it that is to be copied by hand.
 * @param {string} text @param {string | null} link */
function drawFootnote(text, link) {
  const footnote = find("#footnote");
  writeToFit(footnote, text);
  document.documentElement.classList.toggle("copying", link !== null);
  if (!link || footnote.firstElementChild) return; // A child is the link, already set apart.
  const [before, after] = text.split(link);
  const shown = Object.assign(document.createElement("b"), { textContent: link });
  footnote.replaceChildren(before, shown, after);
}

/** @param {string} text */
function announce(text) {
  // The element is made anew each time, since a screen reader ignores words that have not changed.
  find("#announcer").replaceChildren(
    Object.assign(document.createElement("p"), { textContent: text }),
  );
}

/** Tells the style sheet whether there is more to scroll down to, and whether anything scrolls. */
export function followScrolling() {
  const pixelsBelow = document.documentElement.scrollHeight - innerHeight - scrollY;
  find("#foot").classList.toggle("more", pixelsBelow > 8);
  const canScroll = pixelsBelow + scrollY > 1 || (visualViewport?.scale ?? 1) > 1;
  document.documentElement.classList.toggle("still", !canScroll);
}

/** @param {GameView} game @param {string} focus @param {string} background */
function drawGame(game, focus, background) {
  write(find("#title"), game.heading);
  drawButtons(find("#header"), game.header);
  const { banner } = game;
  find("#top").className = banner.kind === "nothing" ? "" : `with-${banner.kind}`;
  if (banner.kind === "score") drawScore(banner);
  if (banner.kind === "graph") drawGraph(banner);
  setAttribute(find("#status"), "data-mark", game.status_colour);
  setAttribute(find("#message"), "data-id", game.message_target ?? false);
  writeToFit(find("#status"), game.status);
  writeToFit(find("#message"), game.message);
  drawBoard(game.board, focus, background);
}

/** @param {Scoreboard} score */
function drawScore({ tiles, text }) {
  const score = find("#score");
  setAttribute(score, "aria-label", text);
  // Estimates the tiles' width, so that the style sheet can shrink a long score. A letter takes
  // 0.52 ems, a digit 0.95, and the marks and gaps 6 in all.
  const ems = tiles.map((tile) => 0.52 * tile.caption.length + 0.95 * `${tile.count}`.length);
  score.style.setProperty("--ems", `${ems.reduce((sum, it) => sum + it) + 6}`);
  // No template is needed, since index.html has all three tiles.
  fill(score, "", tiles, (element, tile) => {
    element.classList.toggle("active", tile.active);
    write(find("span", element), tile.caption);
    write(find("b", element), String(tile.count));
  });
}

/** @param {Form} form */
function drawForm(form) {
  write(find("#heading"), form.heading);
  fill(find("#rows"), "#row", form.rows.map(partsOf), (element, row) => {
    const [label, controls, note, picture] = element.children;
    element.className = row.kind;
    controls.classList.toggle("many", row.controls.length > 5);
    write(label, row.label);
    setAttribute(controls, "role", row.kind === "choices" && "group");
    setAttribute(controls, "aria-label", row.kind === "choices" && row.label);
    drawButtons(controls, row.controls);
    write(note, row.note);
    sketch(picture, row.kind === "picture" ? SENDING_RULE : "");
  });
}

/** Returns what a row puts into each part of the one template for rows. @param {Row} row */
function partsOf(row) {
  const blank = { kind: row.kind, label: "", controls: /** @type {Control[]} */ ([]), note: "" };
  switch (row.kind) {
    case "choices":
      return { ...blank, ...row.value, controls: row.value.choices };
    case "controls":
      return { ...blank, controls: row.value };
    case "sending_rule_picture":
      return { ...blank, kind: "picture", note: row.value };
    case "keys":
      return { ...blank, label: row.value.keys, note: row.value.effect };
    case "text":
    case "note":
      return { ...blank, label: row.value };
  }
}
