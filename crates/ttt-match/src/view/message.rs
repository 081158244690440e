//! Chooses what is said about the match now.

use ttt_engine::Player;
use ttt_games::{Goal, Status};

use super::{cells, link_message, review_message};
use crate::host::Hand;
use crate::state::{
    Event, LinkStage, LinkedMatch, Match, Opponent, Options, PageName, Scene, Score,
};
use crate::words::{Audience, Other, board, coach, events, games, hint, labels, review, standing};

const WINS_TO_MOVE_UP: usize = 3;
/// A player on a touch screen is told of the held finger for this many moves of a game of Ultimate.
const MOVES_WITH_A_TIP: usize = 10;

pub fn audience(state: &Match) -> Audience {
    let own_side = state.linked().and_then(LinkedMatch::side);
    let other = match (state.computer(), own_side) {
        (Some(side), _) => Other::Computer(side),
        (None, Some(side)) => Other::Friend(side.opponent()),
        (None, None) => Other::AtThisScreen,
    };
    Audience { language: state.language(), other }
}

/// Says which game is being played, and against whom.
pub fn playing(state: &Match) -> String {
    match (state.linked(), state.computer()) {
        (Some(_), _) => labels::playing_by_link(state.board(), state.language()),
        (None, Some(_)) => labels::playing_against(&level(state), state.board(), state.language()),
        (None, None) => labels::playing_a_friend(state.board(), state.language()),
    }
}

pub fn title(state: &Match) -> String {
    let status = match state.scene() {
        Scene::Review(_) => labels::heading(PageName::Review, state.language()).into(),
        Scene::Linked(_) => status(state),
        Scene::Own(_) | Scene::Attempt(_) => board::status(state.board(), state.language()),
    };
    board::title(&status, state.language())
}

pub fn status(state: &Match) -> String {
    match state.scene() {
        Scene::Review(reviewing) => review_message::status(reviewing, state),
        Scene::Linked(linked) => link_message::status(linked, state.language()),
        Scene::Own(_) | Scene::Attempt(_) => {
            standing::personal_status(state.board(), audience(state))
        }
    }
}

pub fn score(state: &Match) -> String {
    board::score(state.score(), state.game().own_side(), state.language())
}

/// Returns the caption of one number of the score: a player's wins, or with `None` the draws.
pub fn holder(player: Option<Player>, state: &Match) -> String {
    labels::tile_caption(player, &level(state), audience(state))
}

pub fn reset_question(state: &Match) -> String {
    match state.computer() {
        Some(_) => events::reset_against(&level(state), state.score(), state.language()),
        None => events::reset_between_friends(&score(state), state.language()),
    }
}

pub fn event(event: Event, state: &Match) -> String {
    match event {
        Event::Opened(PageName::ResetQuestion) => reset_question(state),
        Event::LinkOpened => {
            let playing = format!("{}.", playing(state));
            joined([Some(playing), link_message::remark(state), last_move(state)])
        }
        Event::AttemptJudged => {
            joined([review_message::about_attempt(state), review_message::correction(state)])
        }
        Event::LineFollowed => match state.scene() {
            Scene::Review(reviewing) => review_message::latest_step(reviewing, state),
            _ => String::new(),
        },
        Event::Reviewed if state.page() == PageName::Game => lesson(state).unwrap_or_default(),
        _ => events::event(event, state.board(), audience(state)),
    }
}

/// Returns the line under the status. It may be empty.
pub fn under_status(state: &Match) -> String {
    let (board, language) = (state.board(), state.language());
    if let Some(refused) = state.pauses().refusal() {
        events::refusal(refused, board, language)
    } else if let Scene::Review(reviewing) = state.scene() {
        review_message::about_move(reviewing, state)
    } else if let Some(region) = state.picked() {
        events::picked(region, language)
    } else if state.is_hint_coming() {
        hint::looking(language)
    } else if let Some(given) = state.hint() {
        hint::hint(given, board, language)
    } else {
        joined([link_message::remark(state), about_position(state)])
    }
}

fn about_position(state: &Match) -> Option<String> {
    let is_looking = state.linked().is_some_and(|linked| linked.stage() == LinkStage::Looking);
    let step = link_message::next_step(state);
    let said = if is_looking && state.person_to_move().is_some() && step.is_some() {
        let where_to_play = board::where_to_play(state.board(), state.language());
        joined([last_move(state).filter(|_| where_to_play.is_none()), step, where_to_play])
    } else if let Some(step) = step {
        step
    } else if state.game().is_over() {
        about_result(state)
    } else if state.is_computers_turn() {
        review_message::about_attempt(state).or_else(|| board_taken(state)).unwrap_or_default()
    } else {
        about_turn(state)
    };
    (!said.is_empty()).then_some(said)
}

/// Tells whether the line under the status is the one that invites to the review.
pub fn invites_to_review(state: &Match) -> bool {
    let is_plain_result = state.page() == PageName::Game && state.pauses().refusal().is_none();
    is_plain_result && (state.lesson().is_some() || has_lost_to_computer(state))
}

fn has_lost_to_computer(state: &Match) -> bool {
    let has_lost =
        state.computer().is_some() && state.board().status().winner() == state.computer();
    has_lost && matches!(state.scene(), Scene::Own(_))
}

/// Returns what stands under the board when nothing more pressing does.
pub fn aside(state: &Match, hand: Hand) -> String {
    if let Scene::Review(reviewing) = state.scene() {
        return review_message::aside(reviewing, state).unwrap_or_default();
    }
    if let Some(correction) = review_message::correction(state) {
        return correction;
    }
    let (board, language) = (state.board(), state.language());
    let is_under_way = !state.game().moves().is_empty() && !state.game().is_over();
    let can_peek = hand == Hand::Finger && !board.small_boards().is_empty();
    let is_early = state.game().moves().len() < MOVES_WITH_A_TIP;
    match state.answer().filter(|_| cells::is_coaching(state)) {
        Some(answer) if !board.is_solved() => coach::legend(answer, language),
        None if !state.scene().is_scored() => review::changes_no_score(language),
        // This rule is the opposite of what everyone knows, and whoever moves second gets no welcome.
        _ if board.goal() == Goal::AvoidLine && is_under_way => {
            games::of(board.variant(), language).aim.into()
        }
        _ if can_peek && is_early && state.person_to_move().is_some() => {
            board::how_to_peek(board.turn().opponent(), language)
        }
        _ => String::new(),
    }
}

fn level(state: &Match) -> String {
    labels::level(state.options().opponent, state.game(), state.language())
}

fn about_result(state: &Match) -> String {
    let was_received =
        matches!(state.scene(), Scene::Linked(linked) if !linked.state().is_friends_move());
    let received = if was_received { last_move(state) } else { None };
    joined([received, remark(state)])
}

fn about_turn(state: &Match) -> String {
    let where_to_play = board::where_to_play(state.board(), state.language());
    let is_others_move = audience(state).other != Other::AtThisScreen;
    let news = board_taken(state)
        .or_else(|| last_move(state).filter(|_| is_others_move && where_to_play.is_none()));
    // Two sentences are all that there is room for.
    match (review_message::about_attempt(state), outlook(state)) {
        (Some(attempt), _) => joined([Some(attempt), where_to_play]),
        (None, Some(outlook)) => joined([where_to_play.or(news), Some(outlook)]),
        (None, None) if state.game().moves().is_empty() => welcome(state),
        (None, None) => joined([news, where_to_play]),
    }
}

/// Returns what is said over an empty board. Between friends, Classic needs no explaining.
fn welcome(state: &Match) -> String {
    let (game, language) = (state.options().game, state.language());
    let aim = games::of(game, language).aim;
    if audience(state).other != Other::AtThisScreen {
        format!("{} {aim}", standing::you_are(state.board().turn(), language))
    } else if game != Options::default().game {
        aim.into()
    } else if state.score() == Score::default() {
        standing::how_to_choose_an_opponent(language)
    } else {
        String::new()
    }
}

fn last_move(state: &Match) -> Option<String> {
    let (&square, board) = (state.game().moves().last()?, state.board());
    Some(events::played(board.turn().opponent(), square, board, audience(state)))
}

/// Says what the last move did to its small board, if it closed it.
fn board_taken(state: &Match) -> Option<String> {
    let square = state.game().moves().last()?;
    board::small_board_closed(square.board(), state.board(), audience(state))
}

fn lesson(state: &Match) -> Option<String> {
    Some(coach::lesson(state.lesson()?, audience(state)))
}

/// Returns what there is to say about a result.
pub fn remark(state: &Match) -> Option<String> {
    let (board, language) = (state.board(), state.language());
    let own_line = match (board.goal(), board.status().winner()) {
        (Goal::AvoidLine, Some(winner)) => {
            Some(standing::line_loses(winner.opponent(), audience(state)))
        }
        _ => None,
    };
    let is_own_game = matches!(state.scene(), Scene::Own(_));
    let invitation = has_lost_to_computer(state).then(|| review::invitation(language));
    let is_unbeatable = state.options().opponent == Opponent::Perfect && board.is_solved();
    let comfort = is_own_game && is_unbeatable && board.status() == Status::Draw;
    let said = joined([
        own_line,
        lesson(state).or(invitation),
        about_opponent(state),
        comfort.then(|| standing::draw_is_the_best(language)),
    ]);
    (!said.is_empty()).then_some(said)
}

/// Says who is to be played next, where Rival changes rung or a harder level is due.
fn about_opponent(state: &Match) -> Option<String> {
    let (game, language, opponent) = (state.game(), state.language(), state.options().opponent);
    let outcome = game.finished().filter(|_| matches!(state.scene(), Scene::Own(_)))?.outcome;
    if opponent == Opponent::Rival {
        return standing::rival_steps(game.rung, game.rung.after(outcome), language);
    }
    let has_won = game.board().status().winner() == Some(game.own_side());
    let harder =
        opponent.harder().filter(|_| has_won && state.tally().wins_running() >= WINS_TO_MOVE_UP)?;
    Some(standing::try_harder_level(&labels::level(harder, game, language), language))
}

/// Says how the game stands, if the coach is on and a person is to move.
pub fn outlook(state: &Match) -> Option<String> {
    let answer = state.answer().filter(|_| cells::is_coaching(state))?;
    coach::outlook(answer, state.board().turn(), audience(state))
}

/// Says how the next game begins, once there is a result.
pub fn how_to_go_on(state: &Match, hand: Hand) -> Option<String> {
    let language = state.language();
    match (state.scene(), state.countdown()) {
        (Scene::Linked(linked), _) => link_message::who_begins_rematch(linked, language),
        (_, Some(seconds)) => Some(standing::countdown(seconds as u8, language)),
        (Scene::Own(own), None) if own.game().is_over() => {
            Some(standing::how_to_begin_again(hand, language))
        }
        _ => None,
    }
}

pub fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
