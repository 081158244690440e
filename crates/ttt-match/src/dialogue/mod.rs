//! The match as a conversation in lines of text.

mod request;

use std::time::Duration;

use crate::controller::Controller;
use crate::input::Input;
use crate::state::{Command, Event, Match, PageName, ResetAnswer, Setting};
use crate::view::{message, scenes};
use crate::words::{Against, Audience, board, coach, dialogue as says, events, labels, say};
use request::{Choices, Request};

pub use says::Unreadable;

/// Answers typed lines. It runs on a simulated clock and skips every pause, so nobody waits.
pub struct Dialogue {
    controller: Controller,
    now: Duration,
    /// The lines gathered so far for the next reply.
    lines: Vec<String>,
    /// The last reply asked whether to reset the score.
    has_asked_reset: bool,
    /// The next reply is to end with the score.
    owes_score: bool,
    /// The next reply is the first of a review, so it begins with the summary.
    owes_summary: bool,
    /// Something has happened since the position was last explained.
    has_news: bool,
    /// Replies leave out the printed board.
    is_brief: bool,
}

impl Dialogue {
    /// Starts a dialogue at time zero. The controller must not have been given a later time.
    pub fn new(controller: Controller) -> Self {
        let now = Duration::ZERO;
        Self {
            controller,
            now,
            lines: Vec::new(),
            has_asked_reset: false,
            owes_score: false,
            owes_summary: false,
            has_news: true,
            is_brief: false,
        }
    }

    /// Returns what to print at the start.
    pub fn greet(&mut self) -> String {
        self.lines.push(says::greeting(self.state().board(), self.state().language()));
        self.reply()
    }

    /// Returns what to print after a line, or `None` if the line says to stop.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        // This makes the match take in what other running instances have saved, before the line is read.
        self.send(Input::PlayerReturned);
        let (board, language) = (self.position_in_view(), self.state().language());
        let has_asked_reset = std::mem::take(&mut self.has_asked_reset);
        match request::read(line, board, language) {
            Request::Quit => return None,
            Request::Command(Command::Review(_)) if self.state().page() != PageName::Review => {
                self.send(Input::Command(Command::Open(PageName::Review)));
            }
            Request::Command(command) => self.send(Input::Command(command)),
            Request::Set(setting) => self.set(setting),
            Request::Choices(choices) => self.tell_choices(&choices),
            Request::Board => self.lines.push(says::board(board, language)),
            Request::SmallBoard(_) | Request::BigBoard if board.small_boards().is_empty() => {
                self.say("This game has only one board.");
                self.lines.push(says::board(board, language));
            }
            Request::SmallBoard(Some(place)) => {
                self.lines.push(says::one_small_board(place, board, language))
            }
            Request::SmallBoard(None) => {
                self.say("Type board and a digit from 1 to 9, such as board 5.")
            }
            Request::BigBoard => self.lines.push(says::big_board(board, language)),
            Request::LastMoves => self.tell_last_moves(),
            Request::Brief => {
                self.is_brief = !self.is_brief;
                self.say(if self.is_brief {
                    "The board is no longer printed."
                } else {
                    "The board is printed again."
                });
            }
            Request::Help => self.lines.push(says::help(board, language)),
            Request::Score => {
                self.owes_score = true;
                self.say("The score follows.");
            }
            Request::ResetScore => {
                self.has_asked_reset = true;
                self.lines.push(message::reset_question(self.state()));
                self.say("Type yes to reset it, or anything else to keep it.");
            }
            Request::Yes if has_asked_reset => self.answer_reset(ResetAnswer::Reset),
            Request::Unknown if has_asked_reset => self.answer_reset(ResetAnswer::Keep),
            Request::Yes | Request::Unknown => {
                self.lines.push(says::not_understood(line.trim(), board, language));
            }
        }
        Some(self.reply())
    }

    /// Returns what to print after a line that could not be read.
    pub fn refuse(&mut self, line_number: u64, cause: Unreadable) -> String {
        self.lines.push(says::unreadable(line_number, cause, self.state().language()));
        self.reply()
    }

    /// Starts the next save, if one is due. Call it when a save has ended.
    pub fn keep_saving(&mut self) {
        self.controller.refresh(self.now);
    }

    /// Saves every unsaved change, and waits until that is done.
    pub fn flush(&mut self) {
        self.controller.flush(self.now);
    }

    /// Returns the problems with saving that the player has not been told of.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.controller.take_warnings()
    }

    fn set(&mut self, setting: Setting) {
        self.send(Input::Command(Command::Set(setting)));
        let state = self.state();
        let note = labels::note(setting, state.options(), state.game(), state.language());
        self.lines.push(note.into());
    }

    fn tell_choices(&mut self, Choices { command, values }: &Choices) {
        let state = self.controller.state();
        let names: Vec<&str> = values.iter().map(|&(name, _)| name).collect();
        for &(_, setting) in values {
            if state.options().has(setting) {
                let said = says::choices(setting, command, &names, state.board(), state.language());
                self.lines.push(said);
            }
        }
    }

    /// Answers the question whether to reset the score. The question's page is opened and closed without being
    /// announced, since the dialogue has no pages.
    fn answer_reset(&mut self, answer: ResetAnswer) {
        self.controller.input(Input::Command(Command::Open(PageName::ResetQuestion)), self.now);
        self.send(Input::Command(Command::AnswerReset(answer)));
        self.controller.input(Input::Command(Command::Open(PageName::Game)), self.now);
    }

    fn state(&self) -> &Match {
        self.controller.state()
    }

    fn position_in_view(&self) -> ttt_games::Position {
        self.state().scene().position_in_view(self.state().tutor())
    }

    /// Adds an English sentence to the reply, translated.
    fn say(&mut self, english: &'static str) {
        self.lines.push(say!(self.state().language(), english));
    }

    fn send(&mut self, input: Input) {
        self.controller.input(input, self.now);
        self.tell_events();
    }

    fn tell_events(&mut self) {
        let state = self.controller.state();
        let (position, language) = (state.board(), state.language());
        // The computer is named by its mark, since scripts parse these lines.
        let by_marks = Audience { language, other: Against::AtThisScreen };
        for &event in self.controller.events() {
            self.lines.push(events::event(event, position, by_marks));
            self.has_news |=
                !matches!(event, Event::Refused(_) | Event::Hinted(_) | Event::ContinuationStepped);
            match event {
                Event::Moved { square, .. } => {
                    self.lines.extend(board::small_board_result(
                        square.board(),
                        position,
                        language,
                    ));
                }
                Event::AttemptJudged | Event::ContinuationStepped => {
                    self.lines.extend(scenes::of(state).about_event(event, state));
                }
                Event::Opened(PageName::TryAgain) => {
                    self.lines.extend(scenes::of(state).about_event(event, state));
                    if state.scene().earlier_mistake(state.tutor()).is_some() {
                        self.lines.push(say!(language, "Type earlier to try that move."));
                    }
                }
                Event::Opened(PageName::Review) => self.owes_summary = true,
                _ => {}
            }
        }
    }

    /// Tells each player's last move.
    fn tell_last_moves(&mut self) {
        let (game, language) = (self.controller.state().game(), self.state().language());
        let by_marks = Audience { language, other: Against::AtThisScreen };
        if game.moves().is_empty() {
            self.lines.push(say!(language, "Nobody has moved yet."));
        }
        let older_moves = game.moves().len().saturating_sub(2);
        for (index, &square) in game.moves().iter().enumerate().skip(older_moves) {
            let before = game.board_after(index);
            self.lines.push(events::played(before.turn(), square, before, by_marks));
        }
    }

    /// Ends the reply with the position. If the next game is to begin by itself, that game's position follows.
    fn reply(&mut self) -> String {
        self.tell_position();
        if self.state().countdown().is_some() {
            while self.state().countdown().is_some() {
                self.skip_pause();
            }
            self.tell_position();
        }
        self.lines.drain(..).filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
    }

    /// Lets the computer finish its turn and any search, and then describes the position.
    fn tell_position(&mut self) {
        while self.state().is_computers_turn() || self.state().is_thinking() {
            self.skip_pause();
        }
        if self.state().page() == PageName::Review {
            return self.tell_review();
        }
        let has_news = std::mem::take(&mut self.has_news);
        if has_news {
            self.tell_advice();
        }
        let state = self.controller.state();
        let (position, language) = (state.board(), state.language());
        self.lines.extend(board::where_to_play(position, language));
        if has_news {
            if state.scene().computer().is_some() && position.status().winner().is_some() {
                self.lines.push(scenes::of(state).status(state));
            }
            self.lines.extend(says::winning_lines(position, language));
            self.lines.push(scenes::of(state).about_result(state));
        }
        if !self.is_brief {
            self.lines.push(board::rows(position));
        }
        self.lines.push(board::status(position, language));
        if std::mem::take(&mut self.owes_score) || state.game().is_over() {
            self.lines.push(message::score(state));
        }
    }

    fn tell_review(&mut self) {
        let state = self.controller.state();
        let scene = scenes::of(state);
        let is_first = std::mem::take(&mut self.owes_summary);
        if is_first {
            self.lines.push(scenes::review_summary(state));
        }
        self.lines.push(format!("{}.", scene.status(state)));
        if std::mem::take(&mut self.has_news) {
            self.lines.extend(scene.aloud(state));
        }
        if !self.is_brief {
            self.lines.push(board::rows(self.position_in_view()));
        }
        if std::mem::take(&mut self.owes_score) {
            self.lines.push(message::score(state));
        }
        if is_first {
            self.say("Type back, next, mistake, line, line back, better, try again or done.");
        }
    }

    fn tell_advice(&mut self) {
        let state = self.controller.state();
        let (Some(advice), Some(answer)) = (message::outlook(state), state.advice()) else {
            return;
        };
        let (position, language) = (state.board(), state.language());
        self.lines.push(say!(language, "Coach: {advice}", advice));
        let mut captions = Vec::new();
        for prospect in position.legal_moves().filter_map(|square| answer.of(square)) {
            let square = board::short_square(prospect.square, position, language);
            captions.push(labels::named(&square, &coach::caption(prospect, language), language));
        }
        self.lines.push(captions.join(" "));
    }

    /// Runs any search to its end, as the clock stands still. With no search, it moves the clock on to the next timer.
    fn skip_pause(&mut self) {
        if self.state().is_thinking() {
            self.controller.think(|| self.now);
            self.tell_events();
        } else {
            self.now = self.state().next_wake().unwrap_or(self.now);
            self.send(Input::PlayerReturned); // Timers run only while the player is present.
        }
    }
}
