//! What is said on the pages Review and Try again.

use std::ops::RangeInclusive;

use ttt_engine::Outcome;
use ttt_games::Verdict;

use super::message::{audience, joined};
use crate::language::Language;
use crate::state::{Match, Reviewing, Scene};
use crate::words::{Audience, board, coach, events, punishment, review, standing};

pub fn status(reviewing: &Reviewing, to: Audience) -> String {
    let Some(index) = reviewing.place() else { return review::looking(to.language) };
    match reviewing.lesson().filter(|lesson| lesson.number == index + 1) {
        Some(lesson) => review::lost_at(lesson, to),
        None => {
            let verdict = reviewing.judgement().map_or(Verdict::Fine, |judged| judged.verdict());
            review::heading(index + 1, reviewing.whole_game().moves().len(), verdict, to.language)
        }
    }
}

/// What stands over the board: what the move allowed, or else what it was and where it led.
pub fn about_move(reviewing: &Reviewing, state: &Match) -> String {
    let to = audience(state);
    match reviewing.punishment() {
        Some((line, shown)) if shown == line.steps_to_point => punishment::why(line, to),
        Some(_) => latest_step(reviewing, to.language),
        None => joined([played(reviewing, to), result_of_move(reviewing, to)]),
    }
}

/// The same for somebody who does not see the move or the numbered marks.
pub fn about_move_aloud(reviewing: &Reviewing, state: &Match) -> String {
    let (said, to) = (about_move(reviewing, state), audience(state));
    let Some((line, shown)) = reviewing.punishment() else { return said };
    let steps = (2..=shown).map(|step| Some(punishment::step(line, step, to.language)));
    joined([played(reviewing, to), Some(punishment::why(line, to))].into_iter().chain(steps))
}

/// The last step of the punishment that is shown, and the result if it ends the game.
pub fn latest_step(reviewing: &Reviewing, language: Language) -> String {
    let Some((line, shown)) = reviewing.punishment() else { return String::new() };
    let end = (shown == line.length())
        .then(|| format!("{}.", board::status(line.position_after(shown), language)));
    joined([Some(punishment::step(line, shown, language)), end])
}

fn played(reviewing: &Reviewing, to: Audience) -> Option<String> {
    let (index, game) = (reviewing.place()?, reviewing.game());
    Some(events::played_in(game.board_after(index), game.moves()[index], to))
}

fn result_of_move(reviewing: &Reviewing, to: Audience) -> Option<String> {
    let (game, judged) = (reviewing.game(), reviewing.judgement()?);
    Some(match reviewing.better() {
        Some(better) => review::better(better, game.board_after(reviewing.place()?), to.language),
        None if !game.is_over() => coach::standing(judged.played, judged.player, to),
        None if judged.played.result == Some(Outcome::Loss) => {
            standing::line_loses(judged.player, to)
        }
        None => review::ends_the_game(to.language),
    })
}

/// What stands under the review's board.
pub fn aside(reviewing: &Reviewing, language: Language) -> Option<String> {
    let is_in_view =
        |moves: &RangeInclusive<usize>| reviewing.place().is_some_and(|it| moves.contains(&it));
    let slide = reviewing.slide().filter(is_in_view).map(|moves| review::slide(moves, language));
    slide.or_else(|| reviewing.can_step_further().then(|| punishment::how_to_step(language)))
}

/// The graph in words.
pub fn summary(reviewing: &Reviewing, language: Language) -> String {
    if !reviewing.is_complete() {
        return review::looking(language);
    }
    let mut numbers = Vec::new();
    for (index, judged) in reviewing.judgements().enumerate() {
        if judged.is_some_and(|judged| judged.better().is_some()) {
            numbers.push((index + 1).to_string());
        }
    }
    let slide = reviewing.slide().map(|moves| review::slide(moves, language));
    joined([Some(review::moves_to_look_at(&numbers, language)), slide])
}

/// Before the first move, what to do. After each, whether it holds.
pub fn about_attempt(state: &Match) -> Option<String> {
    let (Scene::Attempt(attempt), language) = (state.scene(), state.language()) else {
        return None;
    };
    if attempt.length() > 0 {
        return Some(review::whether_it_holds(state.verdict()?, language));
    }
    let task = match attempt.earlier_losing_move() {
        Some(index) => review::lost_already(index + 1, language),
        None => review::find_a_better_move(language),
    };
    Some(joined([Some(standing::you_are(state.board().turn(), language)), Some(task)]))
}
