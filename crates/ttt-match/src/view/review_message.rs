//! What is said on the pages Review and Try again.

use ttt_games::Verdict;

use super::message::{audience, joined};
use crate::language::Language;
use crate::state::{Match, Reviewing, Scene};
use crate::words::{coach, events, review, standing};

pub fn status(reviewing: &Reviewing, language: Language) -> String {
    let Some(index) = reviewing.place() else { return review::looking(language) };
    match reviewing.lesson().filter(|lesson| lesson.number == index + 1) {
        Some(lesson) => review::lost_at(lesson, language),
        None => {
            let verdict = reviewing.judgement().map_or(Verdict::Fine, |judged| judged.verdict());
            review::heading(index + 1, reviewing.whole_game().moves().len(), verdict, language)
        }
    }
}

/// What was played, and what was better.
pub fn about_move(reviewing: &Reviewing, state: &Match) -> String {
    let Some(index) = reviewing.place() else { return String::new() };
    let (game, to) = (reviewing.game(), audience(state));
    let before = game.board_after(index);
    let played = events::played_in(before, game.moves()[index], to);
    let judged = reviewing.judgement().map(|judged| match judged.better() {
        Some(better) => review::better(better, before, to.language),
        None if game.is_over() => review::ends_the_game(to.language),
        None => coach::standing(judged.played, judged.player, to),
    });
    joined([Some(played), judged])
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
    review::moves_to_look_at(&numbers, language)
}

/// Before the new move, what to do. After it and its answer, whether it holds.
pub fn about_attempt(state: &Match) -> Option<String> {
    let (Scene::Attempt(attempt), language) = (state.scene(), state.language()) else {
        return None;
    };
    match (attempt.length(), attempt.prospect()) {
        (0, _) => {
            let side = state.computer().map(|_| standing::you_are(state.board().turn(), language));
            Some(joined([side, Some(review::find_a_better_move(language))]))
        }
        (1 | 2, Some(prospect)) => Some(review::whether_it_holds(prospect, language)),
        _ => None,
    }
}
