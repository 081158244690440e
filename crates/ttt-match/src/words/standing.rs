//! Where the game stands, and what to do next.

use ttt_games::{Status, Variant};

use super::{board, events, labels, teaching};
use crate::input::Hand;
use crate::state::{Match, Opponent, Score, Setting};

const WINS_TO_MOVE_UP: usize = 3;

pub fn personal_status(state: &Match) -> String {
    let Some(computer) = state.computer() else { return board::status(state) };
    let status = match state.board().status() {
        Status::Playing if state.is_computers_turn() => "The computer's turn",
        Status::Playing => "Your turn",
        Status::Draw => "Draw",
        Status::Win(winner) if winner == computer => "The computer wins",
        Status::Win(_) => "You win!",
    };
    say!(state, status)
}

/// The line under the status. It may be empty.
pub fn message(state: &Match) -> String {
    if let Some(refused) = state.pauses().refusal() {
        return events::refusal(refused, state);
    }
    if let Some(square) = state.picked().next() {
        return events::picked(square, state);
    }
    if state.is_hint_coming() {
        return say!(state, "Looking for a good move…");
    }
    if let Some(hint) = state.hint() {
        return teaching::hint(hint, state);
    }
    let where_to_play = board::where_to_play(state).filter(|_| !state.is_computers_turn());
    if state.has_move_to_send() {
        return remark(state, true).unwrap_or_default();
    }
    let received =
        events::last_move(state).filter(|_| state.is_linked() && where_to_play.is_none());
    let said = [received, where_to_play, remark(state, true).or(teaching::outlook(state))];
    let said = Vec::from_iter(said.into_iter().flatten()).join(" ");
    if said.is_empty() { last_move_or_welcome(state).unwrap_or_default() } else { said }
}

fn last_move_or_welcome(state: &Match) -> Option<String> {
    let (game, player) = (state.options().game, state.board().turn());
    let aim = labels::note(Setting::Game(game), state);
    match (state.computer(), state.game().moves()) {
        _ if state.game().is_over() || state.is_computers_turn() => None,
        (Some(_), []) => Some(format!("{} {aim}", say!(state, "You are {player}.", player))),
        (Some(_), _) => events::last_move(state),
        (None, []) if game != Variant::Classic || state.is_linked() => Some(aim.into()),
        (None, []) if state.tally().score == Score::default() => {
            Some(say!(state, "Play a friend, or choose the computer at the top."))
        }
        _ => None,
    }
}

/// What there is to say about a result, where a draw's C is drawn or where it is not.
pub fn remark(state: &Match, shows_c: bool) -> Option<String> {
    let (opponent, status) = (state.options().opponent, state.board().status());
    let person_won = status.winner() == Some(state.game().own_side());
    let outgrown = person_won && state.tally().wins_running() >= WINS_TO_MOVE_UP;
    let unbeatable = opponent == Opponent::Perfect && state.options().game.is_solved();
    let best = say!(state, "A draw is the best that anyone can do against Perfect.");
    let cat = say!(state, "The C is for cat's game, a draw.");
    match (status, opponent.harder(), state.lesson()) {
        (Status::Playing, ..) => None,
        (Status::Draw, ..) => match (unbeatable, shows_c) {
            (true, true) => Some(format!("{best} {cat}")),
            (true, false) => Some(best),
            (false, true) => Some(format!("{} {cat}", say!(state, "Nobody wins."))),
            (false, false) => None,
        },
        (_, Some(harder), _) if outgrown => {
            let level = labels::level(harder, state);
            Some(say!(state, "You keep winning! Are you ready to try {level}?", level))
        }
        (.., Some(lesson)) => Some(teaching::lesson(lesson, state)),
        (Status::Win(winner), ..) if state.options().game == Variant::Misere && !unbeatable => {
            let player = winner.opponent();
            Some(say!(state, "{player} made three in a row, and that loses.", player))
        }
        _ => unbeatable.then_some(best),
    }
}

/// After a result, or a move in a game by link.
pub fn how_to_go_on(state: &Match, hand: Hand) -> Option<String> {
    let how = match (state.countdown(), hand) {
        _ if state.has_move_to_send() => "Press Share to send your move",
        _ if state.is_linked() || !state.game().is_over() => return None,
        (Some(seconds), _) => {
            let (one, many) = ("Next game in {seconds} second", "Next game in {seconds} seconds");
            return Some(fill!(state.language().plural(one, many, seconds as u8), seconds));
        }
        (None, Hand::Mouse) => "Click anywhere for a new game",
        (None, Hand::Finger) => "Tap anywhere for a new game",
        (None, Hand::Keys) => "Press N for a new game",
    };
    Some(say!(state, how))
}
