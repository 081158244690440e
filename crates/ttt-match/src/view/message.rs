//! Which of the things that could be said about the match is said now.

use ttt_games::{Goal, Status};

use crate::host::Hand;
use crate::state::{Event, Match, Opponent, Options, PageName, Score, Switch, coach};
use crate::words::{Audience, board, events, games, labels, standing, teaching};

const WINS_TO_MOVE_UP: usize = 3;

pub fn audience(state: &Match) -> Audience {
    Audience { language: state.language(), computer: state.computer() }
}

/// Which game is being played, and against whom.
pub fn playing(state: &Match) -> String {
    if state.is_linked() {
        labels::playing_by_link(state.board(), state.language())
    } else {
        labels::playing(state.options().opponent, state.board(), state.language())
    }
}

pub fn status(state: &Match) -> String {
    standing::personal_status(state.board(), audience(state))
}

pub fn score(state: &Match) -> String {
    board::score(state.tally().score, state.game().own_side(), state.language())
}

pub fn reset_question(state: &Match) -> String {
    events::reset_question(state.options().opponent, &score(state), state.board(), state.language())
}

pub fn event(event: Event, state: &Match) -> String {
    match event {
        Event::Opened(PageName::ResetQuestion) => reset_question(state),
        Event::LinkOpened => {
            format!("{}. {}", playing(state), last_move(state).unwrap_or_default())
        }
        _ => events::event(event, state.board(), audience(state)),
    }
}

/// The line under the status. It may be empty.
pub fn under_status(state: &Match) -> String {
    let (board, language) = (state.board(), state.language());
    if let Some(refused) = state.pauses().refusal() {
        events::refusal(refused, board, language)
    } else if let Some(region) = state.picked() {
        events::picked(region, language)
    } else if state.is_hint_coming() {
        teaching::looking_for_hint(language)
    } else if let Some(hint) = state.hint() {
        teaching::hint(hint, board, language)
    } else if state.game().is_over() {
        about_result(state)
    } else if state.is_computers_turn() || state.has_move_to_send() {
        String::new()
    } else {
        about_turn(state)
    }
}

fn about_result(state: &Match) -> String {
    let was_received = state.is_linked() && !state.has_move_to_send();
    let received = if was_received { last_move(state) } else { None };
    if state.board().status() != Status::Draw {
        return joined([received, remark(state)]);
    }
    let remark = remark(state).unwrap_or_else(|| standing::nobody_wins(state.language()));
    joined([received, Some(remark), Some(standing::cats_game(state.language()))])
}

fn about_turn(state: &Match) -> String {
    let where_to_play = board::where_to_play(state.board(), state.language());
    let received =
        if state.is_linked() && where_to_play.is_none() { last_move(state) } else { None };
    let said = joined([received, where_to_play, outlook(state)]);
    if !said.is_empty() {
        said
    } else if state.game().moves().is_empty() {
        welcome(state)
    } else if state.computer().is_some() {
        last_move(state).unwrap_or_default()
    } else {
        String::new()
    }
}

/// For an empty board. The game that comes first needs no explaining between friends.
fn welcome(state: &Match) -> String {
    let (game, language) = (state.options().game, state.language());
    let aim = games::of(game, language).aim;
    if state.computer().is_some() {
        format!("{} {aim}", standing::you_are(state.board().turn(), language))
    } else if game != Options::default().game || state.is_linked() {
        aim.into()
    } else if state.tally().score == Score::default() {
        standing::how_to_choose_an_opponent(language)
    } else {
        String::new()
    }
}

fn last_move(state: &Match) -> Option<String> {
    let (&square, board) = (state.game().moves().last()?, state.board());
    Some(events::played(board.turn().opponent(), square, board, audience(state)))
}

/// What there is to say about a result.
pub fn remark(state: &Match) -> Option<String> {
    let (board, language, opponent) = (state.board(), state.language(), state.options().opponent);
    let is_unbeatable = opponent == Opponent::Perfect && board.is_solved();
    let winner = match board.status() {
        Status::Playing => return None,
        Status::Draw => return is_unbeatable.then(|| standing::draw_is_the_best(language)),
        Status::Win(winner) => winner,
    };
    let is_outgrown =
        winner == state.game().own_side() && state.tally().wins_running() >= WINS_TO_MOVE_UP;
    if is_outgrown && let Some(harder) = opponent.harder() {
        Some(standing::try_harder_level(labels::level(harder, board, language), language))
    } else if let Some(lesson) = state.lesson() {
        Some(teaching::lesson(lesson, board, audience(state)))
    } else if is_unbeatable {
        Some(standing::draw_is_the_best(language))
    } else if board.goal() == Goal::AvoidLine {
        Some(standing::line_loses(winner.opponent(), language))
    } else {
        None
    }
}

/// How the game stands, if the coach is on and a person is to move.
pub fn outlook(state: &Match) -> Option<String> {
    if !state.options().is_on(Switch::Coach) || state.is_computers_turn() {
        return None;
    }
    let outcome = coach::prospect(state.board(), state.findings())?;
    Some(teaching::outlook(outcome, state.board().turn(), audience(state)))
}

/// After a result, or a move in a game by link.
pub fn how_to_go_on(state: &Match, hand: Hand) -> Option<String> {
    let language = state.language();
    if state.has_move_to_send() {
        Some(standing::how_to_send(language))
    } else if state.is_linked() || !state.game().is_over() {
        None
    } else if let Some(seconds) = state.countdown() {
        Some(standing::countdown(seconds as u8, language))
    } else {
        Some(standing::how_to_begin_again(hand, language))
    }
}

fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
