//! Makes the board's cells from the game in view.

use ttt_engine::{Location, Outcome, Player};
use ttt_games::{Goal, Notation, Position, Prospect, Region, Square, Status};

use super::board::{Advice, Block, BoardView, Cell, Strike, Tone};
use super::control::{Control, ControlKind, Target};
use crate::language::Language;
use crate::state::{DecisiveMistake, LineEnds, Match, Switch};
use crate::words::{self, coach};

pub fn board(state: &Match) -> BoardView {
    let (position, language) = (state.board(), state.language());
    let mut board = plain_board(position, state.game().moves().last().copied(), language);
    if let Some(player) = state.person_to_move() {
        offer_moves(&mut board, position, player, state.picked());
    }
    if let Some(answer) = state.advice().filter(|_| is_coaching(state)) {
        for &prospect in &answer.moves {
            let best = answer.moves[0];
            let is_quickest = is_short_win(prospect, position) && prospect.plies == best.plies;
            let advice = Advice { is_better: is_quickest, ..advice(prospect, position, language) };
            board.cell_mut(prospect.square).advice = Some(advice);
        }
    }
    if let Some(square) = state.pauses().flashing() {
        board.cell_mut(square).flashing = true;
    }
    if let Some(hint) = state.hint() {
        board.cell_mut(hint.square).suggested = Some(position.turn());
    }
    if let Some(mistake) = state.decisive_mistake() {
        tag_mistake(&mut board, mistake, language);
    }
    board
}

/// Tells whether the coach marks the squares now.
pub fn is_coaching(state: &Match) -> bool {
    state.options().is_on(Switch::Coach) && state.person_to_move().is_some()
}

/// Makes the board of a position alone, with nothing offered or pointed out.
pub(super) fn plain_board(
    position: Position,
    last_move: Option<Square>,
    language: Language,
) -> BoardView {
    let (lines, notation) = (position.lines(), position.notation());
    let (is_over, line_loses) =
        (position.status() != Status::Playing, position.goal() == Goal::AvoidLine);
    let is_on_line = |square| lines.iter().any(|line| line.contains(&square));
    let mut blocks = Vec::new();
    for small in position.small_boards() {
        let middle = Square::within(small.place, Location::Center);
        blocks.push(Block {
            middle,
            winner: small.status.winner(),
            drawn: small.status == Status::Draw,
            playable: small.playable.then_some(position.turn()),
            next: None,
            outlined: false,
            winning: is_on_line(middle),
            faded: is_over && !is_on_line(middle),
        });
    }
    let mut cells = Vec::new();
    for square in position.squares() {
        let block = blocks.iter().find(|block| block.middle.board() == square.board());
        // In Ultimate a line is made of small boards, each named by its middle square, so it strikes no cell.
        let is_struck = block.is_none() && is_on_line(square);
        let last = last_move == Some(square);
        cells.push(Cell {
            square,
            control: Control {
                target: Target::Square(square),
                kind: ControlKind::Square,
                label: words::board::cell(square, position, language),
                icon: None,
                enabled: true,
                selected: false,
            },
            playable: false,
            key: String::new(),
            mark: position.look(square),
            progress: 1.0,
            flashing: false,
            winning: is_struck && !line_loses,
            losing: is_struck && line_loses,
            covered: block.is_some_and(|block| block.winner.is_some() || block.drawn),
            faded: is_over && !is_struck && !last,
            last,
            suggested: None,
            advice: None,
            number: None,
        });
    }
    let strike = |line: &Vec<Square>| {
        let LineEnds { from, to } = LineEnds::through(line);
        Strike { from, to, losing: line_loses }
    };
    BoardView {
        side: position.side(),
        cells,
        block_side: if blocks.is_empty() { 1 } else { 3 },
        blocks,
        column_labels: notation.column_labels(),
        row_labels: notation.row_labels(),
        strikes: lines.iter().map(strike).collect(),
        bands: Vec::new(),
        drawn: position.status() == Status::Draw,
        ending_progress: 1.0,
        sparks: Vec::new(),
        mark_to_place: None,
    }
}

/// Marks the playable squares, each with the next key to type for it. While that key picks a small board,
/// only one square of each board shows the key: the middle one if it is empty, or else the first empty one.
fn offer_moves(board: &mut BoardView, position: Position, player: Player, picked: Option<Region>) {
    board.mark_to_place = Some(player);
    let notation = match picked {
        Some(Region::Board(place)) => Notation::Boards { forced: Some(place) },
        _ => position.notation(),
    };
    let shows_key = |square: Square| match notation {
        Notation::Boards { forced: Some(place) } => square.board() == place,
        Notation::Boards { forced: None } => {
            let middle_first = std::iter::once(Location::Center).chain(Location::ALL);
            let mut candidates = middle_first.map(|place| Square::within(square.board(), place));
            candidates.find(|&it| position.look(it).is_none()) == Some(square)
        }
        _ => true,
    };
    for square in position.legal_moves() {
        let cell = board.cell_mut(square);
        cell.playable = true;
        if shows_key(square) {
            cell.key.extend(notation.next_key(square));
        }
    }
    if let Some(Region::Board(place)) = picked {
        for other in board.blocks.iter_mut().filter(|block| block.middle.board() != place) {
            other.playable = None;
        }
    }
}

/// Tells whether a move in 5×5 or Ultimate is a win of known length. The solver only finds the length of short wins.
fn is_short_win(prospect: Prospect, position: Position) -> bool {
    !position.is_in_solved_game()
        && prospect.result == Some(Outcome::Win)
        && prospect.plies.is_some()
}

pub(super) fn advice(prospect: Prospect, position: Position, language: Language) -> Advice {
    let has_room_for_text = position.small_boards().is_empty();
    let is_short_win = is_short_win(prospect, position);
    let has_words = position.is_in_solved_game() || (has_room_for_text && is_short_win);
    let tone = match prospect.result {
        Some(Outcome::Win) => Tone::Good,
        Some(Outcome::Draw) => Tone::Even,
        Some(Outcome::Loss) => Tone::Bad,
        None => Tone::Guess,
    };
    Advice {
        tone,
        sign: match prospect.winners_moves() {
            Some(moves) if is_short_win => format!("{}{moves}", coach::sign(prospect)),
            _ => coach::sign(prospect),
        },
        text: if has_words { coach::caption(prospect, language) } else { String::new() },
        is_better: false,
        spoken: coach::spoken(prospect, language),
    }
}

/// Tags the mistake and the better move on a finished board. Play has gone on since the mistake, so
/// the tags read `Mistake` and `Better`, and not what each move leads to.
fn tag_mistake(board: &mut BoardView, mistake: DecisiveMistake, language: Language) {
    // The solved games are the 3×3 ones, whose cells are large enough for a caption.
    let has_room = mistake.board.is_in_solved_game();
    let mut tag = |square, tone, sign: &str, [text, spoken]: [String; 2]| {
        let text = if has_room { text } else { String::new() };
        let advice =
            Advice { tone, sign: sign.into(), text, is_better: tone == Tone::Good, spoken };
        board.cell_mut(square).advice = Some(advice);
    };
    tag(mistake.played, Tone::Even, "?", coach::mistake_labels(language));
    tag(mistake.better.square, Tone::Good, "!", coach::better_move_labels(language));
}

impl BoardView {
    pub(super) fn cell_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.side * square.row() + square.column()]
    }
}
