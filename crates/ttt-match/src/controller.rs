//! The one loop of every presentation: input and the time in; a view, a save and the next wake out.
//!
//! The controller only passes things on: each of its parts takes the list of events, and decides for itself.
//! A "copy" is one running instance of the game. Several copies may share one saved match.

use std::time::Duration;

use crate::host::Host;
use crate::input::{Input, Interpreter};
use crate::language::Language;
use crate::notice::{Notice, Notices};
use crate::save::{Autosave, SaveRunner};
use crate::sound::Sound;
use crate::state::link::text::{self as link, LinkError};
use crate::state::{Command, Event, Match, PageName, SavedMatch, Setting, Start, WindowSize};
use crate::view::{Announcer, Motion, View, compose, highlight_next_boards};
use crate::words;

/// How long one call of `think` may search. It is half a frame at 60 Hz, so that input and animation stay smooth.
const THINKING_SLICE: Duration = Duration::from_millis(8);

/// What a run begins with.
#[derive(Default)]
pub struct Setup {
    /// Options for this run, which are not saved.
    pub flags: Vec<Setting>,
    /// Makes the computer's choices repeatable.
    pub seed: Option<u64>,
    /// Random bits, which tell this copy from every other.
    pub entropy: u64,
    /// Loads and saves the match. With `None`, nothing is saved.
    pub save_runner: Option<Box<dyn SaveRunner>>,
    /// Whether to be woken for each frame of an animation. A browser draws its own.
    pub frames: bool,
    pub host: Host,
    /// The language to speak unless the player has chosen another.
    pub system_language: Language,
}

/// Owns the match, its input and its saving. Every `now` is the time since the controller was made.
pub struct Controller {
    state: Match,
    autosave: Option<Autosave>,
    interpreter: Interpreter,
    notices: Notices,
    announcer: Announcer,
    motion: Option<Motion>,
    view: View,
    /// What happened in the latest call.
    events: Vec<Event>,
    warnings: Vec<String>,
    sound: Option<Sound>,
    /// The fragment (the part after `#`) of a link that the player has asked to share.
    link_to_share: Option<String>,
    /// The fragment of the link that was last opened.
    opened: String,
    /// The language that was wanted when a browser last asked what to fetch. This keeps it from being fetched twice.
    requested_language: Option<Language>,
}

impl Controller {
    /// Makes a controller that resumes the saved match.
    pub fn new(setup: Setup) -> Self {
        let mut random = fastrand::Rng::with_seed(setup.entropy);
        let mut autosave = setup.save_runner.map(|runner| Autosave::new(runner, random.u32(..)));
        let saved = match &mut autosave {
            Some(autosave) => autosave.load(Duration::ZERO),
            None => SavedMatch::default(),
        };
        let start = Start {
            flags: setup.flags,
            host: setup.host,
            system_language: setup.system_language,
            seed: setup.seed.unwrap_or_else(|| random.u64(..)),
            entropy: random.u64(..),
        };
        let (state, interpreter) = (Match::new(saved, start), Interpreter::default());
        let mut new = Self {
            view: compose(&state, &[], interpreter.device()),
            announcer: Announcer::welcoming(&state),
            state,
            autosave,
            interpreter,
            notices: Notices::default(),
            motion: setup.frames.then(Motion::default),
            events: Vec::new(),
            warnings: Vec::new(),
            sound: None,
            link_to_share: None,
            opened: String::new(),
            requested_language: None,
        };
        new.tick(Duration::ZERO);
        new
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// Returns when to call [`Controller::think`]. `None` means that there is nothing to wake for.
    pub fn next_wake(&self) -> Option<Duration> {
        if self.state.is_thinking() {
            return Some(Duration::ZERO);
        }
        let frame = self.motion.as_ref().and_then(|motion| motion.next_frame);
        let save = self.autosave.as_ref().and_then(Autosave::next_wake);
        [self.state.next_wake(), frame, save].into_iter().flatten().min()
    }

    /// Gives any search a few milliseconds by the clock, and then lets time pass.
    pub fn think(&mut self, clock: impl Fn() -> Duration) {
        let deadline = clock() + THINKING_SLICE;
        while self.state.is_thinking() && clock() < deadline {
            self.state.think();
        }
        self.tick(clock());
    }

    /// Lets time pass. Call it when a save has ended, and before drawing. If a timer of the match is due, other copies'
    /// saves are loaded first, so that it does not act on a stale game.
    pub fn tick(&mut self, now: Duration) {
        if self.state.next_wake().is_some_and(|wake| wake <= now) {
            self.catch_up(now);
        }
        self.state.tick(now);
        self.refresh(now);
    }

    /// Handles an input, after loading whatever other copies have saved.
    pub fn input(&mut self, input: Input, now: Duration) {
        if let Some(earlier) = self.interpreter.earlier_tap_to_release(input, now) {
            self.input(earlier, now);
        }
        if self.interpreter.should_reload_saved_match(input) {
            self.catch_up(now);
        }
        if input == Input::PlayerLeft {
            self.state.note_player_left();
        } else if input.shows_use() {
            self.state.note_player_returned(now);
        }
        self.state.tick(now);
        // If loading or the passing of time has changed the match, the input is read against an up-to-date view.
        let earlier_events = self.state.events().len();
        if earlier_events > 0 {
            self.view = self.compose();
        }
        if let Some(command) = self.interpreter.command_for(input, &self.view, now) {
            self.state.apply(command);
        }
        self.interpreter.note_effect(input, &self.state.events()[earlier_events..]);
        self.refresh(now);
    }

    /// Shows and announces a notice that comes from the presentation, such as that a link was copied.
    pub fn notify(&mut self, notice: Notice, now: Duration) {
        self.notices.post(notice);
        self.refresh(now);
    }

    /// Takes the sound to play now, if there is one.
    pub fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    /// Takes the fragment of a link that the player has just asked to share, if there is one.
    pub fn take_shared(&mut self) -> Option<String> {
        self.link_to_share.take()
    }

    /// Returns the fragment of the link in view. One that only a newer build can read is returned as it was opened.
    pub fn link(&self) -> Option<String> {
        if self.state.page() == PageName::LaterLink {
            return Some(self.opened.clone());
        }
        self.state.linked().map(|linked| link::write(linked.link()))
    }

    /// Turns to the game in a link's fragment or, if that is empty or bad, to the player's own match.
    pub fn open_link(&mut self, fragment: &str, now: Duration) {
        self.opened = fragment.into();
        self.catch_up(now);
        match link::read(fragment) {
            Ok(link) => self.state.open_link(link),
            Err(_) if fragment.is_empty() => self.state.leave_link(),
            Err(error) => {
                self.state.leave_link();
                self.state.apply(Command::Open(match error {
                    LinkError::Damaged => PageName::BadLink,
                    LinkError::LaterFormat => PageName::LaterLink,
                }));
            }
        }
        self.refresh(now);
    }

    /// Takes the language that a browser is to fetch now, if there is one.
    pub fn take_language_to_fetch(&mut self) -> Option<Language> {
        let wanted = self.state.wanted_language();
        let is_new = self.requested_language != Some(wanted);
        self.requested_language = Some(wanted);
        (is_new && !wanted.is_loaded()).then_some(wanted)
    }

    /// Asks again for the wanted language, if it is still missing.
    pub fn retry_language(&mut self) {
        self.requested_language = None;
    }

    /// Installs the catalogue that was fetched for a language. `source` is empty if the fetch failed.
    pub fn install_catalogue(&mut self, language: Language, source: String, now: Duration) {
        language.install_catalogue(source);
        self.notices.withdraw(|notice| *notice == Notice::NoLanguage);
        if !language.is_loaded() && language == self.state.wanted_language() {
            self.notify(Notice::NoLanguage, now);
        }
    }

    /// Returns the size that the window had when it was last resized.
    pub fn window_size(&self) -> Option<WindowSize> {
        self.state.window_size()
    }

    /// Saves the window's size for the next start.
    pub fn remember_window_size(&mut self, size: WindowSize, now: Duration) {
        self.state.remember_window_size(size);
        self.tick(now);
    }

    /// Tries once more to store whatever is not stored yet, and waits. Call it before quitting.
    pub fn flush(&mut self, now: Duration) {
        if let Some(autosave) = &mut self.autosave {
            autosave.flush(now);
        }
        self.refresh(now);
    }

    /// Takes the problems with saving since this was last called. The view has shown them, so they are for a log.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn state(&self) -> &Match {
        &self.state
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// Hands what has happened to each part, and makes the view.
    pub(crate) fn refresh(&mut self, now: Duration) {
        let events = self.state.take_events();
        self.save(now);
        if let Some(sound) = Sound::of_events(&events, &self.state) {
            self.sound = Some(sound);
        }
        if events.contains(&Event::SendAsked) {
            self.link_to_share = self.link();
        }
        if events.iter().any(|event| matches!(event, Event::Set(Setting::Language(_)))) {
            self.retry_language();
        }
        let new_notices = self.notices.follow(&events, self.state.page(), now);
        let mut view = self.compose();
        view.attention = self.interpreter.follow(&events, &view);
        highlight_next_boards(&mut view, &self.state);
        view.announcement = self.announcer.follow(&events, &new_notices, &self.state, &view);
        if let Some(motion) = &mut self.motion {
            motion.animate(&mut view, now);
        }
        self.view = view;
        self.events = events;
    }

    /// Loads the saved match again, to bring in what other copies have changed.
    fn catch_up(&mut self, now: Duration) {
        if let Some(autosave) = &mut self.autosave {
            self.state.catch_up(autosave.load(now), now);
        }
    }

    fn save(&mut self, now: Duration) {
        let changes = self.state.take_changes();
        let Some(autosave) = &mut self.autosave else { return };
        autosave.record_and_save_when_due(changes, now);
        for notice in autosave.take_problems().into_iter().map(Notice::Saving) {
            self.warnings.push(words::notice(&notice, self.state.host(), self.state.language()));
            self.notices.post(notice);
        }
    }

    fn compose(&self) -> View {
        compose(&self.state, self.notices.shown(), self.interpreter.device())
    }
}
