// Made from the Rust types by `cargo test -p ttt-web`. Do not edit.

export type Advice = { sign: string, text: string, spoken: string, };

export type Announcement = { serial: number, text: string, };

export type Band = { from: GridPosition, to: GridPosition, player: Mark, };

export type Bar = {
/**
 * Who is ahead, from 100 for a win for X to -100. It is whole, so that the page needs no printer of fractions.
 */
lead: number, proved: boolean, mistake: boolean, };

export type Block = { winner: Mark, drawn: boolean, playable: Mark, next: Mark, outlined: boolean, winning: boolean, faded: boolean, };

export type Board = { side: number, blockSide: number, blocks: Array<Block>, columnLabels: Array<string>, rowLabels: Array<string>, cells: Array<Cell>, strikes: Array<Strike>, bands: Array<Band>, placing: Mark, };

export type Cell = { control: Control, mark: Mark, suggested: Mark, advice: Advice | null,
/**
 * The number of the step that put its mark there, in a review's line.
 */
number: number | null,
/**
 * Classes for the style sheet.
 */
states: Array<string>, };

export type Control = { id: number, kind: Kind, label: string,
/**
 * What is written on the control in place of its label, if anything is.
 */
sign: string, enabled: boolean, selected: boolean, };

export type Form = { heading: string, rows: Array<Row>, };

export type Game = { heading: string, header: Array<Control>, score: Score | null, graph: Graph | null, status: string, status_colour: Mark, celebrated: Mark, message: string,
/**
 * The handle that a press on the message names.
 */
message_id: number | null, board: Board, tools: Array<Control>, };

export type Graph = { bars: Array<Bar | null>,
/**
 * The handle that a press on each bar names.
 */
ids: Array<number>, cursor: number | null, above: string, below: string, text: string, };

export type GridPosition = [number, number];

export type Kind = "square" | "button" | "choice" | "switch" | "menu";

export type Mark = "X" | "O" | "";

export type Note = { hertz: number, start: number, attack: number, fade: number, loudness: number, };

export type Row = { kind: RowKind, label: string, controls: Array<Control>, note: string, };

export type RowKind = "choices" | "controls" | "text" | "note" | "picture" | "keys";

export type Score = { tiles: Array<Tile>, text: string, };

export type Strike = { from: GridPosition, to: GridPosition, losing: boolean, };

export type Tile = { caption: string, count: number, active: boolean, };

export type View = {
/**
 * Which page is shown, as a number that is the same in every language.
 */
page: number,
/**
 * How many pages lie over the game.
 */
depth: number, language: string,
/**
 * The fragment of the game by link that is in view.
 */
link: string,
/**
 * The fragment of a link to share now.
 */
share: string | null,
/**
 * The part of the footnote that is to be copied by hand.
 */
link_to_copy: string | null,
/**
 * The link that was opened needs a later build.
 */
needs_update: boolean, notes: Array<Note>, title: string, theme: string, animation: boolean, announcement: Announcement, focus: number,
/**
 * How many milliseconds may pass before the view is asked for again.
 */
sleep: number | null, game: Game | null, form: Form | null, footnote: string, footer: Array<Control>, };
