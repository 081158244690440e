//! The one loop of every presentation: input and the time in; a view, a save and the next wake out.

use std::time::Duration;

use crate::input::{Contact, Focus, Hand, Input, Pointer, Spent};
use crate::save::{Keeper, Saver, Trouble};
use crate::state::{Command, Event, Hint, Match, Record, Refusal, Setting, WindowSize};
use crate::view::{Attention, Motion, Surroundings, Target, View, announce, compose, welcome};
use crate::words;

/// Half a frame, so that input and animation never wait for a whole one.
const THINKING: Duration = Duration::from_millis(8);

/// What a run begins with.
#[derive(Default)]
pub struct Setup {
    /// Options for this run, which are not saved.
    pub flags: Vec<Setting>,
    /// Makes the computer's choices repeatable.
    pub seed: Option<u64>,
    /// Random bits, which tell this copy from every other.
    pub entropy: u64,
    /// Where the match is kept, if anywhere.
    pub saver: Option<Box<dyn Saver>>,
    /// Whether to be woken for each frame of an animation. A browser draws its own.
    pub frames: bool,
    /// The key that quits, for Help, if the game has one.
    pub quit_key: Option<&'static str>,
}

/// Owns the match, its input and its saving. Times are measured from its making.
pub struct Controller {
    state: Match,
    keeper: Option<Keeper>,
    focus: Focus,
    pointer: Pointer,
    motion: Option<Motion>,
    view: View,
    /// What happened in the latest call.
    events: Vec<Event>,
    surroundings: Surroundings,
    warnings: Vec<String>,
}

impl Controller {
    /// Takes up the saved match.
    pub fn new(setup: Setup) -> Self {
        let mut random = fastrand::Rng::with_seed(setup.entropy);
        let mut keeper = setup.saver.map(|saver| Keeper::new(saver, random.u32(..)));
        let record = keeper.as_mut().map_or_else(Record::default, |it| it.look(Duration::ZERO));
        let seed = setup.seed.unwrap_or_else(|| random.u64(..));
        let state = Match::new(record, setup.flags, seed, random.u64(..));
        let surroundings =
            Surroundings { notice: None, hand: Hand::default(), quit_key: setup.quit_key };
        let mut new = Self {
            view: compose(&state, &surroundings),
            state,
            keeper,
            focus: Focus::default(),
            pointer: Pointer::default(),
            motion: setup.frames.then(Motion::default),
            events: Vec::new(),
            surroundings,
            warnings: Vec::new(),
        };
        new.view.announcement.rest = welcome(&new.state);
        new.tick(Duration::ZERO);
        new
    }

    /// What to show.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// When to call [`Controller::think`]. `None` means that there is nothing to wake for.
    pub fn next_wake(&self) -> Option<Duration> {
        let frame = self.motion.as_ref().and_then(|motion| motion.next_frame);
        let save = self.keeper.as_ref().and_then(Keeper::next_wake);
        [self.state.next_wake(), frame, save, self.state.is_thinking().then_some(Duration::ZERO)]
            .into_iter()
            .flatten()
            .min()
    }

    /// Gives any search a few milliseconds by the clock, and then lets time pass.
    pub fn think(&mut self, clock: impl Fn() -> Duration) {
        let deadline = clock() + THINKING;
        while self.state.is_thinking() && clock() < deadline {
            self.state.think();
        }
        self.tick(clock());
    }

    /// Lets time pass. Call it when the saver has finished a save, and before drawing.
    pub fn tick(&mut self, now: Duration) {
        if self.state.next_wake().is_some_and(|wake| wake <= now) {
            self.catch_up(now);
        }
        self.events.clear();
        self.state.tick(now);
        self.refresh(now);
    }

    /// Handles input, on the match as every other copy has left it.
    pub fn input(&mut self, input: Input, now: Duration) {
        if input != Input::Hover(self.pointer.hovered) {
            self.catch_up(now);
        }
        self.events.clear();
        self.state.tick(now);
        self.events = self.state.take_events();
        if !self.events.is_empty() {
            self.view = View { announcement: self.view.announcement.clone(), ..self.compose() };
        }
        self.surroundings.hand = input.hand().unwrap_or(self.surroundings.hand);
        match input {
            Input::Key(key) => {
                self.pointer.interrupt();
                let command = self.focus.key(key, &self.view);
                self.obey(command);
            }
            Input::Hover(target) => self.pointer.hovered = target,
            Input::Press(contact) => self.pointer.press(contact, now),
            Input::Release(contact) => self.release(contact, now),
            Input::Cancel => self.pointer.cancel(),
            Input::Focus(target) => self.focus.move_to(target),
            Input::Activate(target) => drop(self.obey(self.view.command(target))),
            Input::Command(command) => drop(self.obey(Some(command))),
            Input::Return => {}
        }
        self.refresh(now);
    }

    /// Shows a message of the presentation's own, until the player next changes the board.
    pub fn notify(&mut self, notice: String, now: Duration) {
        self.surroundings.notice = Some(notice);
        self.tick(now);
    }

    /// The size that the window had when it was last resized.
    pub fn window_size(&self) -> Option<WindowSize> {
        self.state.window_size()
    }

    /// Keeps a size for the next start.
    pub fn remember_window_size(&mut self, size: WindowSize, now: Duration) {
        self.state.remember_window_size(size);
        self.tick(now);
    }

    /// Tries once more to store whatever is not stored yet, and waits. Call it before quitting.
    pub fn flush(&mut self, now: Duration) {
        if let Some(keeper) = &mut self.keeper {
            keeper.flush(now);
        }
        self.events.clear();
        self.refresh(now);
    }

    /// Trouble with saving since this was last asked. The view has shown it; this is for a log.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn state(&self) -> &Match {
        &self.state
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    fn catch_up(&mut self, now: Duration) {
        if let Some(keeper) = &mut self.keeper {
            self.state.catch_up(keeper.look(now), now);
        }
    }

    fn release(&mut self, contact: Contact, now: Duration) {
        if self.pointer.release(contact) {
            self.focus.click(contact.target);
            let command = match contact.target {
                Some(target) => self.view.command(target),
                None => Some(Command::Continue),
            };
            let spent = self.obey(command);
            self.pointer.spend(spent, contact, now);
        }
    }

    /// Carries out the player's command, and tells what a click that gave it has used up.
    fn obey(&mut self, command: Option<Command>) -> Option<Spent> {
        let page = self.state.page();
        self.state.apply(command?);
        let event = self.state.take_events().pop()?;
        self.events.push(event);
        if matches!(event, Event::Moved { .. } | Event::Undone | Event::Redone | Event::GameBegun) {
            self.surroundings.notice = None;
        }
        match event {
            Event::Moved { square, .. }
            | Event::Picked(square)
            | Event::Refused(Refusal::Illegal(square, _)) => {
                self.focus.move_to(Target::Square(square));
            }
            Event::Set(Setting::Game(_)) => self.focus.forget_square(),
            _ => {}
        }
        if event == Event::GameBegun || self.state.page() != page {
            self.focus.go_home();
            return Some(Spent::Surroundings);
        }
        matches!(event, Event::Moved { .. }).then_some(Spent::Control)
    }

    /// Saves what has changed, and makes the view.
    fn refresh(&mut self, now: Duration) {
        self.events.extend(self.state.take_events());
        let warnings: Vec<_> = self.save(now).iter().map(words::trouble).collect();
        self.surroundings.notice = warnings.last().cloned().or(self.surroundings.notice.take());
        let mut view = self.compose();
        match self.events.last() {
            Some(&Event::Hinted(Hint { square, .. })) => self.focus.move_to(Target::Square(square)),
            Some(Event::Refused(_)) | None => {}
            Some(_) if self.state.is_computers_turn() => {}
            Some(_) => self.focus.follow_play(&view),
        }
        let focus = self.focus.target(&view);
        view.announcement = std::mem::take(&mut self.view.announcement);
        if !self.events.is_empty() || !warnings.is_empty() {
            view.announcement = announce(&self.events, &warnings, &self.state, &view, focus);
        }
        self.warnings.extend(warnings);
        view.attention = Attention {
            focus,
            ring: self.focus.visible.then_some(focus),
            hovered: self.pointer.hovered,
            pressed: self.pointer.pressed(),
        };
        if let Some(motion) = &mut self.motion {
            motion.animate(&mut view, now);
        }
        self.view = view;
    }

    fn save(&mut self, now: Duration) -> Vec<Trouble> {
        let changes = self.state.take_changes();
        let Some(keeper) = &mut self.keeper else { return Vec::new() };
        keeper.keep(changes, now);
        keeper.take_troubles()
    }

    fn compose(&self) -> View {
        compose(&self.state, &self.surroundings)
    }
}
