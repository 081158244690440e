// Made from the Rust types by `cargo test -p ttt-web`. Do not edit.

export type Advice = { player: Mark, text: string, short: string, spoken: string, };

export type Announcement = { serial: number, text: string, };

export type Block = { winner: Mark, playable: Mark, winning: boolean, faded: boolean, };

export type Board = { side: number, blockSide: number, blocks: Array<Block>, columnLabels: Array<string>, rowLabels: Array<string>, cells: Array<Cell>, strikes: Array<Strike>, drawn: boolean, placing: Mark, };

export type Cell = { control: Control, mark: Mark, suggested: Mark, advice: Advice | null,
/**
 * Classes for the style sheet.
 */
states: Array<string>, };

export type Control = { id: number, kind: Kind, label: string, enabled: boolean, selected: boolean, };

export type Form = {
/**
 * Which one it is, whatever the language.
 */
page: number, heading: string, rows: Array<Row>, };

export type Game = { header: Array<Control>, tiles: Array<Tile>, score: string, linked: boolean, status: string, celebrated: Mark, message: string, board: Board, };

export type Kind = "square" | "button" | "choice" | "switch" | "menu";

export type Mark = "X" | "O" | "";

export type Note = { hertz: number, start: number, attack: number, fade: number, loudness: number, };

export type Place = [number, number];

export type Row = { kind: RowKind, label: string, controls: Array<Control>, note: string, };

export type RowKind = "choices" | "control" | "text" | "keys";

export type Strike = { from: Place, to: Place, };

export type Tile = { caption: string, count: number, active: boolean, };

export type View = { language: string,
/**
 * The fragment of the game by link that is in view.
 */
link: string,
/**
 * The fragment of a link to share now.
 */
share: string | null, notes: Array<Note>, title: string, theme: string, animation: boolean, announcement: Announcement, focus: number,
/**
 * In milliseconds.
 */
sleep: number | null, game: Game | null, form: Form | null, footnote: string, footer: Array<Control>, };
