//! Where the game stands, and what to do next.

use ttt_games::{Status, Variant};

use super::{board, events, labels, teaching};
use crate::input::Hand;
use crate::state::{Event, Match, Opponent, Score, Setting};

const WINS_TO_MOVE_UP: usize = 3;

pub fn personal_status(state: &Match) -> String {
    let Some(computer) = state.computer() else { return board::status(state.board()) };
    match state.board().status() {
        Status::Playing if state.is_computers_turn() => "The computer's turn",
        Status::Playing => "Your turn",
        Status::Draw => "Draw",
        Status::Win(winner) if winner == computer => "The computer wins",
        Status::Win(_) => "You win!",
    }
    .into()
}

/// The line under the status. It may be empty.
pub fn message(state: &Match) -> String {
    if let Some(refused) = state.pauses().refusal() {
        return events::refusal(refused, state);
    }
    if let Some(square) = state.picked().next() {
        return events::picked(square, state.board());
    }
    if state.is_hint_coming() {
        return "Looking for a good move…".into();
    }
    if let Some(hint) = state.hint() {
        return teaching::hint(hint, state.board());
    }
    let where_to_play = board::where_to_play(state.board()).filter(|_| !state.is_computers_turn());
    let said = [where_to_play, remark(state, true).or(teaching::outlook(state))];
    let said = Vec::from_iter(said.into_iter().flatten()).join(" ");
    if said.is_empty() { last_move_or_welcome(state).unwrap_or_default() } else { said }
}

fn last_move_or_welcome(state: &Match) -> Option<String> {
    let last_mover = state.board().turn().opponent();
    let (game, aim) =
        (state.options().game, labels::note(Setting::Game(state.options().game), state));
    match (state.computer(), state.game().moves().last()) {
        _ if state.game().is_over() => None,
        (Some(player), Some(&square)) if player == last_mover => {
            Some(events::spoken_event(Event::Moved { player, square }, state))
        }
        (Some(player), None) if player == last_mover => {
            Some(format!("You are {}. {aim}", player.opponent()))
        }
        (None, None) if game != Variant::Classic => Some(aim),
        (None, None) if state.tally().score == Score::default() => {
            Some("Play a friend, or choose the computer at the top.".into())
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
    let best = "A draw is the best that anyone can do against Perfect.";
    match (status, opponent.harder(), state.lesson()) {
        (Status::Playing, ..) => None,
        (Status::Draw, ..) => match (unbeatable, shows_c) {
            (true, true) => Some(format!("{best} The C is for cat's game, a draw.")),
            (true, false) => Some(best.into()),
            (false, true) => Some("Nobody wins. The C is for cat's game, a draw.".into()),
            (false, false) => None,
        },
        (_, Some(harder), _) if outgrown => {
            let level = labels::level(harder, state);
            Some(format!("You keep winning! Are you ready to try {level}?"))
        }
        (.., Some(lesson)) => Some(teaching::lesson(lesson, state)),
        (Status::Win(winner), ..) if state.options().game == Variant::Misere && !unbeatable => {
            Some(format!("{} made three in a row, and that loses.", winner.opponent()))
        }
        _ => unbeatable.then(|| best.into()),
    }
}

/// After a result.
pub fn how_to_go_on(state: &Match, hand: Hand) -> Option<String> {
    state.game().is_over().then(|| match (state.countdown(), hand) {
        (Some(seconds), _) => format!("Next game in {seconds}"),
        (None, Hand::Mouse) => "Click anywhere for a new game".into(),
        (None, Hand::Finger) => "Tap anywhere for a new game".into(),
        (None, Hand::Keys) => "Press N for a new game".into(),
    })
}
