//! Chooses what is said on the pages Review and Try again.

use ttt_engine::Outcome;
use ttt_games::Verdict;

use super::message::{audience, joined};
use crate::state::{Match, Punishment, Reviewing, Scene};
use crate::words::{Audience, coach, events, punishment, review, standing};

/// Returns the heading: the move in view, and the verdict on it.
pub fn status(reviewing: &Reviewing, state: &Match) -> String {
    let (to, tutor) = (audience(state), state.tutor());
    let Some(index) = reviewing.index() else { return review::looking(to.language) };
    match tutor.lesson().filter(|lesson| lesson.number == index + 1) {
        Some(lesson) => review::went_wrong_at(lesson, to),
        None => {
            let verdict = tutor.judgement(index).map_or(Verdict::Fine, |judged| judged.verdict());
            review::heading(index + 1, reviewing.whole_game().moves().len(), verdict, to.language)
        }
    }
}

/// Returns what stands over the board: what the move allowed, or else what it was and where it led.
pub fn about_move(reviewing: &Reviewing, state: &Match) -> String {
    match reviewing.line(state.tutor()) {
        Some((line, steps)) if steps == 0 || steps == line.steps_at_first() => {
            why(line, reviewing, state)
        }
        Some(_) => latest_step(reviewing, state),
        None => joined([played(reviewing, audience(state)), result_of_move(reviewing, state)]),
    }
}

/// Returns the same for somebody who does not see the move or the numbered marks.
pub fn about_move_aloud(reviewing: &Reviewing, state: &Match) -> String {
    let to = audience(state);
    let mut said = Vec::new();
    match reviewing.line(state.tutor()) {
        Some((line, steps)) => {
            said.extend([played(reviewing, to), Some(why(line, reviewing, state))]);
            said.extend((2..=steps).map(|step| Some(punishment::step(line, step, to))));
        }
        None => said.push(Some(about_move(reviewing, state))),
    }
    said.push(correction(state));
    joined(said)
}

/// Tells the last step of the line that is on the board, and any board or game that it ends.
pub fn latest_step(reviewing: &Reviewing, state: &Match) -> String {
    let to = audience(state);
    let Some((line, steps)) = reviewing.line(state.tutor()) else { return String::new() };
    if steps == 0 {
        return played(reviewing, to).unwrap_or_default();
    }
    let (square, after) = (line.step(steps).1, line.position_after(steps));
    joined([Some(punishment::step(line, steps, to)), punishment::ending(square, after, to)])
}

fn why(line: &Punishment, reviewing: &Reviewing, state: &Match) -> String {
    let cause = Some(punishment::why(line, audience(state)));
    let better = reviewing.judgement(state.tutor()).and_then(|judged| judged.better);
    let could_have_won = better.is_some_and(|better| better.result == Some(Outcome::Win));
    match missed_win(reviewing, state) {
        Some(missed) => joined([Some(missed), cause]),
        None => joined([cause, could_have_won.then(|| review::threw_away_a_win(state.language()))]),
    }
}

fn played(reviewing: &Reviewing, to: Audience) -> Option<String> {
    let (index, game) = (reviewing.index()?, reviewing.game());
    let before = game.board_after(index);
    Some(events::played(before.turn(), game.moves()[index], before, to))
}

fn missed_win(reviewing: &Reviewing, state: &Match) -> Option<String> {
    let judged = reviewing.judgement(state.tutor())?;
    Some(review::missed_win(judged.missed_win()?, judged.before, state.language()))
}

fn result_of_move(reviewing: &Reviewing, state: &Match) -> Option<String> {
    let (judged, to) = (reviewing.judgement(state.tutor())?, audience(state));
    if !state.tutor().has_explained() {
        return Some(review::looking(to.language));
    }
    if let Some(better) = reviewing.better(state.tutor()) {
        return Some(review::better(better, judged.before, to.language));
    }
    missed_win(reviewing, state).or(Some(if !reviewing.game().is_over() {
        coach::standing(judged.played, judged.player(), to)
    } else if judged.played.result == Some(Outcome::Loss) {
        standing::line_loses(judged.player(), to)
    } else {
        review::ends_the_game(to.language)
    }))
}

/// Returns what stands under the review's board.
pub fn aside(reviewing: &Reviewing, state: &Match) -> Option<String> {
    let is_in_a_guess = reviewing
        .line(state.tutor())
        .is_some_and(|(line, steps)| !line.is_proved_win() && steps > line.steps_at_first());
    if is_in_a_guess { Some(punishment::only_a_guess(state.language())) } else { correction(state) }
}

/// Owns up to advice that a deeper look has overturned, at the review's move in view or in Try again.
pub fn correction(state: &Match) -> Option<String> {
    let correction = match state.scene() {
        Scene::Review(reviewing) => state.tutor().correction_of_move(reviewing.index()?),
        Scene::Attempt(attempt) => attempt.correction(state.tutor()),
        Scene::Own(_) | Scene::Linked(_) => None,
    };
    Some(review::correction(correction?, state.language()))
}

/// Puts the graph into words.
pub fn summary(state: &Match) -> String {
    match state.tutor().review().filter(|review| review.is_complete()) {
        Some(complete) => {
            let numbers = Vec::from_iter(complete.mistakes().map(|index| (index + 1).to_string()));
            review::moves_to_look_at(&numbers, state.language())
        }
        None => review::looking(state.language()),
    }
}

/// Says what to do before the first move of Try again, and after each move how good it was.
pub fn about_attempt(state: &Match) -> Option<String> {
    let Scene::Attempt(attempt) = state.scene() else { return None };
    let (tutor, language) = (state.tutor(), state.language());
    if attempt.length() > 0 {
        return Some(review::verdict_on_try(attempt.verdict(tutor)?, language));
    }
    let task = review::task(attempt.outlook(tutor), language);
    let earlier =
        attempt.earlier_mistake(tutor).map(|index| review::went_wrong_earlier(index + 1, language));
    Some(joined([Some(standing::you_are(state.board().turn(), language)), Some(task), earlier]))
}
