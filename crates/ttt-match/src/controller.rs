//! The one loop of every presentation: input and the time in; a view, a save and the next wake out.

use std::time::Duration;

use crate::host::{Host, Notice};
use crate::input::{Contact, Focus, Hand, Input, Pointer, Spent};
use crate::language::Language;
use crate::save::{Keeper, Saver, Trouble, link};
use crate::sound::Sound;
use crate::state::{
    Command, Event, Hint, Match, PageName, Record, Refusal, Setting, Switch, WindowSize,
};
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
    /// Where it is played.
    pub host: Host,
    /// The one to speak unless the player has chosen another.
    pub system_language: Language,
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
    sound: Option<Sound>,
    shared: Option<String>,
}

impl Controller {
    /// Takes up the saved match.
    pub fn new(setup: Setup) -> Self {
        let mut random = fastrand::Rng::with_seed(setup.entropy);
        let mut keeper = setup.saver.map(|saver| Keeper::new(saver, random.u32(..)));
        let record = keeper.as_mut().map_or_else(Record::default, |it| it.look(Duration::ZERO));
        let seed = setup.seed.unwrap_or_else(|| random.u64(..));
        let state = Match::new(record, setup.flags, setup.system_language, seed, random.u64(..));
        let surroundings = Surroundings { notice: None, hand: Hand::default(), host: setup.host };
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
            sound: None,
            shared: None,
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

    /// Shows and says a remark of the presentation's own.
    pub fn notify(&mut self, notice: Notice, now: Duration) {
        self.events.clear();
        self.refresh_with(vec![notice], now);
    }

    /// What to play now, once.
    pub fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    /// The fragment of a link that the player has just asked to share, once.
    pub fn take_shared(&mut self) -> Option<String> {
        self.shared.take()
    }

    /// The fragment of the game by link that is in view, if one is.
    pub fn link(&self) -> Option<String> {
        self.state.is_linked().then(|| link::write(self.state.game()))
    }

    /// Turns to the game in a link's fragment or, if that is empty or bad, to the player's own match.
    pub fn open_link(&mut self, fragment: &str, now: Duration) {
        self.events.clear();
        self.state.tick(now);
        match link::read(fragment) {
            Some(game) => self.state.open_link(game),
            None => self.state.leave_link(),
        }
        self.focus = Focus::default();
        self.surroundings.notice.take_if(|it| {
            matches!(it, Notice::BadLink | Notice::LinkCopied | Notice::LinkToCopy(_))
        });
        let is_bad = !fragment.is_empty() && !self.state.is_linked();
        self.refresh_with(Vec::from_iter(is_bad.then_some(Notice::BadLink)), now);
    }

    /// The language that is wanted, if a browser has yet to fetch it.
    pub fn missing_language(&self) -> Option<Language> {
        Some(self.state.wanted_language()).filter(|language| !language.is_known())
    }

    /// Takes up what was fetched for a language, which is empty if nothing came.
    pub fn learn(&mut self, language: Language, source: String, now: Duration) {
        language.learn(source);
        self.surroundings.notice.take_if(|notice| *notice == Notice::NoLanguage);
        if !language.is_known() {
            self.notify(Notice::NoLanguage, now);
        }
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
        if command? == Command::Share && self.view.control(Target::Button(Command::Share)).is_some()
        {
            self.shared = Some(link::write(self.state.game()));
            return Some(Spent::Control);
        }
        self.state.apply(command?);
        let event = self.state.take_events().pop()?;
        self.events.push(event);
        match event {
            Event::Moved { .. }
            | Event::Undone
            | Event::Redone
            | Event::GameBegun
            | Event::LinkLeft => self.surroundings.notice = None,
            Event::Set(Setting::Switch(Switch::Sound, on)) => {
                self.surroundings.notice = (page != PageName::Options).then_some(Notice::Sound(on));
            }
            _ => {}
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
        if matches!(event, Event::GameBegun | Event::LinkLeft) || self.state.page() != page {
            self.focus.go_home();
            return Some(Spent::Surroundings);
        }
        matches!(event, Event::Moved { .. }).then_some(Spent::Control)
    }

    fn refresh(&mut self, now: Duration) {
        self.refresh_with(Vec::new(), now);
    }

    /// Saves what has changed, and makes the view.
    fn refresh_with(&mut self, mut notices: Vec<Notice>, now: Duration) {
        self.events.extend(self.state.take_events());
        let sounds = self.events.iter().filter_map(|&event| Sound::of(event, &self.state));
        self.sound = sounds.rev().chain(self.sound).next();
        let own = notices.len();
        notices.extend(self.save(now).into_iter().map(Notice::Trouble));
        let worded = |notice| words::notice(notice, self.surroundings.host, &self.state);
        let remarks = Vec::from_iter(notices.iter().map(worded));
        self.surroundings.notice = notices.pop().or(self.surroundings.notice.take());
        let mut view = self.compose();
        match self.events.last() {
            Some(&Event::Hinted(Hint { square, .. })) => self.focus.move_to(Target::Square(square)),
            Some(Event::Refused(_)) | None => {}
            Some(_) if self.state.is_computers_turn() => {}
            Some(_) => self.focus.follow_play(&view),
        }
        let focus = self.focus.target(&view);
        view.announcement = std::mem::take(&mut self.view.announcement);
        if !self.events.is_empty() || !remarks.is_empty() {
            view.announcement = announce(&self.events, &remarks, &self.state, &view, focus);
        }
        self.warnings.extend(remarks.into_iter().skip(own));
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
