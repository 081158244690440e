//! What is shown and said on the page Review. A `Punishment` is the continuation that shows why a move was a mistake,
//! and a step is one move of that continuation.

use ttt_engine::{Outcome, Player};
use ttt_games::Verdict;

use super::{SceneView, review_board};
use crate::host::InputDevice;
use crate::state::{Command, Event, Match, PageName, Punishment, ReviewStep, Reviewing};
use crate::view::message::{audience, joined};
use crate::view::{Banner, Bar, BoardView, Control, Graph};
use crate::words::{Audience, coach, events, labels, punishment, review, say, standing};

const STILL_WORKING: &str = "Going through the game…";

impl SceneView for Reviewing {
    fn footer(&self, state: &Match) -> Vec<Control> {
        let tutor = state.tutor();
        let shows_better = self.better(tutor).is_some();
        let better_or_why = Control {
            label: say!(state.language(), if shows_better { "Show why" } else { "Better move" }),
            enabled: self.judgement(tutor).is_some_and(|judged| judged.better.is_some()),
            ..Control::button(Command::Hint, state)
        };
        let try_again = Control {
            enabled: self.index().is_some(),
            selected: true,
            ..Control::button(Command::Open(PageName::TryAgain), state)
        };
        let go = |step| navigation_button(step, self, state);
        vec![go(ReviewStep::Previous), go(ReviewStep::Next), better_or_why, try_again]
    }

    fn tools(&self, state: &Match) -> Vec<Control> {
        let along_continuation = |command| {
            let can_step = self.steps_after(command, state.tutor()).is_some();
            Control::button(command, state).enabled_if(can_step)
        };
        let next_mistake = navigation_button(ReviewStep::NextMistake, self, state);
        vec![
            along_continuation(Command::StepBack),
            along_continuation(Command::StepForward),
            next_mistake,
        ]
    }

    fn banner(&self, state: &Match) -> Banner {
        let (to, moves) = (audience(state), self.whole_game().moves().len());
        Banner::Graph(Graph {
            bars: (0..moves).map(|index| state.tutor().judgement(index).map(Bar::of)).collect(),
            targets: (0..moves).map(Graph::target).collect(),
            cursor: self.index(),
            above: review::ahead(Player::X, to),
            below: review::ahead(Player::O, to),
            text: summary(state),
        })
    }

    fn board(&self, state: &Match) -> BoardView {
        review_board::board(self, state.tutor(), audience(state))
    }

    /// Names the move in view, and gives the verdict on it.
    fn status(&self, state: &Match) -> String {
        let (to, tutor) = (audience(state), state.tutor());
        let Some(index) = self.index() else { return say!(to.language, STILL_WORKING) };
        let (number, moves) = (index + 1, self.whole_game().moves().len());
        if let Some(mistake) = tutor.decisive_mistake().filter(|mistake| mistake.number == number) {
            return review::went_wrong_at(mistake, to);
        }
        let said = match tutor.judgement(index).map(|judged| judged.verdict()) {
            None | Some(Verdict::Best | Verdict::Fine) => "Move {number} of {moves}",
            Some(Verdict::Doubtful) => "Move {number} looks weak",
            Some(Verdict::Mistake) => "Move {number} was a mistake",
        };
        say!(to.language, said, number, moves)
    }

    fn status_in_title(&self, state: &Match) -> String {
        labels::heading(PageName::Review, state.language()).into()
    }

    /// For a mistake, says why it was one while the board shows no step or as many as it opened with, and otherwise
    /// describes the latest step. For any other move, says what was played and where it led.
    fn message(&self, state: &Match) -> String {
        match self.continuation(state.tutor()) {
            Some((punishment, steps)) if steps == 0 || steps == punishment.steps_at_first() => {
                why(punishment, self, state)
            }
            Some(_) => latest_step(self, state).unwrap_or_default(),
            None => joined([played(self, audience(state)), result_of_move(self, state)]),
        }
    }

    fn footnote(&self, state: &Match, _device: InputDevice) -> Option<String> {
        match self.continuation(state.tutor()) {
            Some((punishment, steps))
                if !punishment.is_proved_win() && steps > punishment.steps_at_first() =>
            {
                Some(say!(state.language(), "This is one way that it may go."))
            }
            _ => correction(self, state),
        }
    }

    fn about_event(&self, event: Event, state: &Match) -> Option<String> {
        if event == Event::ContinuationStepped { latest_step(self, state) } else { None }
    }

    fn aloud(&self, state: &Match) -> Vec<String> {
        let to = audience(state);
        let mut said = Vec::new();
        match self.continuation(state.tutor()) {
            Some((punishment, steps)) => {
                said.extend([played(self, to), Some(why(punishment, self, state))]);
                // `why` stands in for step 1, the reply to the mistake.
                said.extend((2..=steps).map(|step| Some(punishment::step(punishment, step, to))));
            }
            None => said.push(Some(self.message(state))),
        }
        said.push(correction(self, state));
        vec![joined(said)]
    }
}

/// Puts the review's graph into words.
pub fn summary(state: &Match) -> String {
    let language = state.language();
    let Some(review) = state.tutor().review().filter(|review| review.is_complete()) else {
        return say!(language, STILL_WORKING);
    };
    let numbers = Vec::from_iter(review.mistakes().map(|index| (index + 1).to_string())).join(", ");
    if numbers.is_empty() {
        return say!(language, "No mistake was found.");
    }
    say!(language, "Moves worth a look: {numbers}.", numbers)
}

fn navigation_button(step: ReviewStep, reviewing: &Reviewing, state: &Match) -> Control {
    let can_go = reviewing.target(step, state.tutor()).is_ok();
    Control::button(Command::Review(step), state).enabled_if(can_go)
}

/// Describes the continuation's latest step on the board, and any small board or game that the step ends.
fn latest_step(reviewing: &Reviewing, state: &Match) -> Option<String> {
    let (to, (punishment, steps)) = (audience(state), reviewing.continuation(state.tutor())?);
    if steps == 0 {
        return played(reviewing, to);
    }
    let (_, square) = punishment.step(steps);
    let after = punishment.position_after(steps);
    Some(joined([
        Some(punishment::step(punishment, steps, to)),
        punishment::ending(square, after, to),
    ]))
}

/// Says why the move in view was a mistake, and whether it let a win go. Only a win in one move has its square named.
fn why(punishment: &Punishment, reviewing: &Reviewing, state: &Match) -> String {
    let cause = Some(punishment::why(punishment, audience(state)));
    let better = reviewing.judgement(state.tutor()).and_then(|judged| judged.better);
    let could_have_won = better.is_some_and(|better| better.result == Some(Outcome::Win));
    let lost_win = could_have_won.then(|| say!(state.language(), "Another move would have won."));
    // The cause comes first, since its "That" would otherwise seem to mean the winning move.
    joined([cause, missed_win(reviewing, state).or(lost_win)])
}

/// Says who played which square in the move in view.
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
        return Some(say!(to.language, STILL_WORKING));
    }
    if let Some(better) = reviewing.better(state.tutor()) {
        return Some(review::better(better, judged.before, to.language));
    }
    if let Some(missed) = missed_win(reviewing, state) {
        return Some(missed);
    }
    Some(if !reviewing.game().is_over() {
        coach::outlook_after_move(judged.played, judged.player(), to)
    } else if judged.played.result == Some(Outcome::Loss) {
        // Only in Misère does a player's own move end the game in a loss.
        standing::line_loses(judged.player(), to)
    } else {
        say!(to.language, "The game is over.")
    })
}

/// Says that earlier advice about the move in view was wrong, if a deeper search has overturned it.
fn correction(reviewing: &Reviewing, state: &Match) -> Option<String> {
    let correction = state.tutor().correction_of_move(reviewing.index()?)?;
    Some(review::correction(correction, state.language()))
}
