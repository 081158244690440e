// Made from the Rust types by `cargo test -p ttt-web`. Do not edit.

export type Mark = "X" | "O" | "";

export type GridPosition = [column: number, row: number];

export type Advice = {
/**
 * What kind of news the advice is, which sets its colour. The sign tells the same.
 */
tone: Tone,
/**
 * `▲`, `=` or `▼` for what is proved, `▲2` for a short win in a large game, and a percentage for an estimate.
 */
sign: string,
/**
 * Words to go under the sign, such as `Win in 3`, on a board that has room. It may be empty.
 */
text: string,
/**
 * The square is framed, as the move to have made or as the quickest win in a large game.
 */
is_better: boolean,
/**
 * The advice as a sentence for screen readers, to whom a bare `Draw` would sound like the result.
 */
spoken: string, };

export type Announcement = {
/**
 * A number that changes each time, so that the same words can be said twice. It is 0 for the welcome.
 */
serial: number,
/**
 * News that the focused control shows too. Some screen readers say it by themselves, so it is kept apart.
 */
about_focus: string,
/**
 * What else happened, and where that leaves the game.
 */
rest: string, };

export type Attention = {
/**
 * The control that has the keyboard.
 */
focus: Target,
/**
 * The control that has the keyboard, if a ring is to be drawn around it.
 */
focus_ring: Target | null, hovered: Target | null,
/**
 * The control that a release would click.
 */
pressed: Target | null, };

export type Band = { from: GridPosition, to: GridPosition, player: Mark, };

export type Banner = { "kind": "score" } & Scoreboard | { "kind": "graph" } & Graph | { "kind": "nothing" };

export type Bar = {
/**
 * Who is ahead, from 1 for a win for X to -1 for a win for O. The page is given it in per cent.
 */
lead: number,
/**
 * The lead is the result under best play, and not an estimate.
 */
is_proved: boolean,
/**
 * The move was a mistake, or looks like one.
 */
is_mistake: boolean, };

export type Block = {
/**
 * Whose large mark lies over the small board.
 */
winner: Mark,
/**
 * The small board is full and nobody's, so a large equals sign lies over it.
 */
drawn: boolean,
/**
 * Who is to move, if they may do so here.
 */
playable: Mark,
/**
 * Who would be sent here by the square under the pointer or the focus.
 */
next: Mark,
/**
 * The small board is one of three in a line that a review points out.
 */
outlined: boolean,
/**
 * The small board is part of a finished line.
 */
winning: boolean,
/**
 * The game is over, and this board is not in its winning line.
 */
faded: boolean, };

export type BoardView = {
/**
 * How many cells there are in a row.
 */
side: number,
/**
 * The board's cells, in reading order.
 */
cells: Array<Cell>,
/**
 * The small boards that the cells are grouped in, if they are.
 */
blocks: Array<Block>,
/**
 * How many cells there are in a row of a block: 1 where there are no blocks.
 */
block_side: number,
/**
 * What to write under each column. It may be empty.
 */
column_labels: Array<string>,
/**
 * What to write beside each row. It may be empty.
 */
row_labels: Array<string>, strikes: Array<Strike>,
/**
 * The lines that a review points out, to be drawn under the marks.
 */
bands: Array<Band>, drawn: boolean,
/**
 * The mark of the person who is to move, if any.
 */
mark_to_place: Mark, };

export type Cell = {
/**
 * The square as something to press.
 */
control: Control,
/**
 * A person may play this square now.
 */
playable: boolean,
/**
 * The next key to type for this square. It is empty if the square shows none.
 */
key: string, mark: Mark,
/**
 * A move on this square was just refused.
 */
flashing: boolean,
/**
 * The square is part of a line that has won.
 */
winning: boolean,
/**
 * The square is part of a line that has lost.
 */
losing: boolean,
/**
 * The square lies in a closed small board, under that board's large sign.
 */
covered: boolean,
/**
 * The mark is out of play: the game is over, or a review shows it in a continuation that was never played.
 */
faded: boolean,
/**
 * The square holds the last move.
 */
last: boolean,
/**
 * The player to whom the hint or a review suggests this square.
 */
suggested: Mark, advice: Advice | null,
/**
 * The number of the step that put the mark there, in a continuation that a review shows.
 */
number: number | null, };

export type Content = { "kind": "game" } & GameView | { "kind": "form" } & Form;

export type Control = { target: Target, kind: ControlKind,
/**
 * The control's text, or for a square its spoken name.
 */
label: string,
/**
 * What is drawn in place of the label, which is then only spoken.
 */
icon: string | null, enabled: boolean,
/**
 * The control is an option's value in force, a switch that is on, or the obvious thing to press next.
 */
selected: boolean, };

export type ControlKind = "square" | "button" | "choice" | "switch" | "menu";

export type Form = { heading: string, rows: Array<Row>, };

export type Frame = { view: View,
/**
 * Which page is shown, as a number that the browser's history can keep.
 */
page: number,
/**
 * How many pages lie over the game.
 */
depth: number, language: string, theme: string,
/**
 * The fragment of the game by link that is in view, or an empty text.
 */
link: string,
/**
 * The fragment of a link to share now.
 */
share: string | null,
/**
 * The link that was opened needs a later build.
 */
needs_newer_build: boolean,
/**
 * The notes to play now, with [`Note::ATTACK`] and [`Note::LOUDNESS`].
 */
sound: [Array<Note>, number, number],
/**
 * How many milliseconds may pass before the next frame is asked for. With none, it waits for an event.
 */
sleep: number | null, };

export type GameView = {
/**
 * The page's name. It is empty on the game's own page.
 */
heading: string, header: Array<Control>, banner: Banner,
/**
 * Whose turn it is, or the result.
 */
status: string,
/**
 * The player whose colour the status has: the person who is to move, or who has won.
 */
status_colour: Mark,
/**
 * The winner, if that is a person at this screen. A review celebrates nobody.
 */
celebrated: Mark,
/**
 * A line or two under the status. It may be empty.
 */
message: string,
/**
 * The button that the message speaks of, which a click on the message presses too.
 */
message_target: Target | null, board: BoardView,
/**
 * A second row of buttons, above the footer. Only a review has one.
 */
tools: Array<Control>,
/**
 * A hint has been asked for, and is not there yet.
 */
is_hint_coming: boolean, };

export type Graph = {
/**
 * A bar for each move, once that move has been judged.
 */
bars: Array<Bar | null>,
/**
 * For each bar, what a press on it asks for.
 */
targets: Array<Target>,
/**
 * The move in view, counted from 0.
 */
cursor: number | null,
/**
 * What a bar that rises means.
 */
above: string,
/**
 * What a bar that falls means.
 */
below: string,
/**
 * The graph in words.
 */
text: string, };

export type Note = {
/**
 * The note's pitch.
 */
hertz: number,
/**
 * When the note begins, in milliseconds.
 */
start: number,
/**
 * In how many milliseconds the note falls to 1/e of its strength. It ends after six such spans.
 */
fade: number, };

export type Row = { "kind": "choices", "value": { label: string, choices: Array<Control>,
/**
 * What the selected value does. It may be empty.
 */
note: string, } } | { "kind": "controls", "value": Array<Control> } | { "kind": "text", "value": string } | { "kind": "note", "value": string } | { "kind": "sending_rule_picture", "value": string } | { "kind": "keys", "value": { keys: string, effect: string, } };

export type Scoreboard = {
/**
 * X's wins, draws and O's wins.
 */
tiles: [Tile, Tile, Tile],
/**
 * The whole score in words.
 */
text: string, };

export type Strike = { from: GridPosition, to: GridPosition,
/**
 * The line has lost the game, and is drawn broken.
 */
losing: boolean, };

export type Target = string;

export type Tile = {
/**
 * What stands beside the mark: `You`, `Wins`, `Draws` or the computer's level.
 */
caption: string,
/**
 * The whole tile in words, for where no mark can be drawn: `You (X): 2`.
 */
text: string, count: number,
/**
 * The tile is highlighted: it is this player's turn or, on the tile for draws, the game is drawn.
 */
active: boolean, };

export type Tone = "good" | "even" | "bad" | "guess";

export type View = {
/**
 * Where the focus is when the page opens, unless that is on the board.
 */
start: Target | null,
/**
 * Whether the footnote holds a notice, such as a problem with saving. If so, pointing at a square leaves it alone.
 */
has_notice: boolean,
/**
 * The part of the footnote that the player is to copy by hand.
 */
link_to_copy: string | null,
/**
 * The text of the title bar.
 */
title: string, content: Content,
/**
 * A line of text above the footer, such as a notice. It may be empty.
 */
footnote: string, footer: Array<Control>, attention: Attention,
/**
 * What a screen reader is to say.
 */
announcement: Announcement,
/**
 * Whether marks and lines draw themselves.
 */
animation: boolean, };
