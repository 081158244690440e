//! The sentences about a game in play that several scenes share.

use ttt_games::Goal;

use super::cells;
use crate::host::InputDevice;
use crate::state::{LinkedMatch, Match, Options, Score};
use crate::words::{Against, Audience, board, coach, events, games, labels, say, standing};

/// On a touch screen, Ultimate shows the tip about holding a square for this many moves of each game.
const MOVES_WITH_A_TIP: usize = 10;

/// Returns who is being told, which decides whether a player is called "you" or by their mark.
pub fn audience(state: &Match) -> Audience {
    let own_side = state.linked().and_then(LinkedMatch::side);
    let other = match (state.scene().computer(), own_side) {
        (Some(side), _) => Against::Computer(side),
        (None, Some(side)) => Against::Friend(side.opponent()),
        (None, None) => Against::AtThisScreen,
    };
    Audience { language: state.language(), other }
}

/// Says which game is being played, and against whom.
pub fn playing(state: &Match) -> String {
    let said = match (state.linked(), state.scene().computer()) {
        (Some(_), _) => "{game}, by link",
        (None, Some(_)) => "{game}, against {level}",
        (None, None) => "{game}, two players",
    };
    let (game, level) = (games::of(state.board().variant(), state.language()).name, level(state));
    say!(state.language(), said, game, level)
}

/// Names the opponent's level.
pub fn level(state: &Match) -> String {
    labels::level(state.options().opponent, state.game(), state.language())
}

pub fn score(state: &Match) -> String {
    board::score(state.score(), state.game().own_side(), state.language())
}

pub fn reset_question(state: &Match) -> String {
    let question = match state.scene().computer() {
        Some(_) => "Reset the score (You: {wins}, {level}: {losses}, draws: {draws})?",
        None => "Reset the score against a friend ({score})?",
    };
    let (Score { wins, losses, draws }, level, score) = (state.score(), level(state), score(state));
    say!(state.language(), question, level, score, wins, losses, draws)
}

/// Returns the line under the status while a game goes on. There is room for two sentences.
pub fn about_turn(state: &Match) -> String {
    if state.is_computers_turn() {
        return board_closed(state).unwrap_or_default();
    }
    let where_to_play = board::where_to_play(state.board(), state.language());
    let shares_screen = audience(state).other == Against::AtThisScreen;
    let news = match board_closed(state) {
        None if !shares_screen && where_to_play.is_none() => last_move(state),
        closed => closed,
    };
    match outlook(state) {
        Some(outlook) => joined([where_to_play.or(news), Some(outlook)]),
        None if state.game().moves().is_empty() => welcome(state),
        None => joined([news, where_to_play]),
    }
}

/// Returns what is said over an empty board. Two people playing Classic are not told the game's aim.
fn welcome(state: &Match) -> String {
    let (game, language) = (state.options().game, state.language());
    let aim = games::of(game, language).aim;
    if audience(state).other != Against::AtThisScreen {
        format!("{} {aim}", standing::you_are(state.board().turn(), language))
    } else if game != Options::default().game {
        aim.into()
    } else if state.score() == Score::default() {
        say!(language, "Play a friend, or choose the computer at the top.")
    } else {
        String::new()
    }
}

pub fn last_move(state: &Match) -> Option<String> {
    let (&square, board) = (state.game().moves().last()?, state.board());
    Some(events::played(board.turn().opponent(), square, board, audience(state)))
}

/// Says what the last move did to its small board, if it closed it.
fn board_closed(state: &Match) -> Option<String> {
    let square = state.game().moves().last()?;
    board::small_board_closed(square.board(), state.board(), audience(state))
}

/// Says how the game stands, if the coach is on and a person is to move.
pub fn outlook(state: &Match) -> Option<String> {
    let answer = state.advice().filter(|_| cells::is_coaching(state))?;
    coach::outlook_before_move(answer, state.board().turn(), audience(state))
}

/// Says where a lost game went wrong, if the coach is on.
pub fn decisive_mistake(state: &Match) -> Option<String> {
    Some(coach::decisive_mistake(state.decisive_mistake()?, audience(state)))
}

/// Explains a result in Misère, where the player who makes a line loses.
pub fn losing_line(state: &Match) -> Option<String> {
    let loser = state.board().status().winner()?.opponent();
    (state.board().goal() == Goal::AvoidLine).then(|| standing::line_loses(loser, audience(state)))
}

pub fn has_lost_to_computer(state: &Match) -> bool {
    let computer = state.scene().computer();
    computer.is_some() && state.board().status().winner() == computer
}

/// Returns a small piece of help to stand under the board, such as what the coach's signs mean.
pub fn tip(state: &Match, device: InputDevice) -> Option<String> {
    let (board, language) = (state.board(), state.language());
    let is_under_way = !state.game().moves().is_empty() && !state.game().is_over();
    let can_hold_square = device == InputDevice::Finger && !board.small_boards().is_empty();
    let is_early = state.game().moves().len() < MOVES_WITH_A_TIP;
    Some(match state.advice().filter(|_| cells::is_coaching(state)) {
        Some(answer) if !board.is_in_solved_game() => coach::legend(answer, language),
        None if !state.scene().is_scored() => say!(language, "This changes no score."),
        // Misère's aim stays in view, since it reverses the usual one and whoever moves second sees no welcome.
        _ if board.goal() == Goal::AvoidLine && is_under_way => {
            games::of(board.variant(), language).aim.into()
        }
        _ if can_hold_square && is_early && state.person_to_move().is_some() => {
            let other = board.turn().opponent();
            say!(language, "Hold a square to see where it sends {other}.", other)
        }
        _ => return None,
    })
}

/// Joins sentences with spaces, leaving out any that is `None` or empty.
pub fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(sentences.into_iter().flatten().filter(|it| !it.is_empty())).join(" ")
}
