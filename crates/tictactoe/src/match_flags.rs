//! The flags of a match. Their values are promised, so they are spelt out here.

use clap::{Args, ValueEnum};
use ttt_match::save::Saver;
use ttt_match::{Host, Language, Setting, Setup, Switch};

use crate::locale;
use crate::store::{FileSaver, StateFile};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Match flags, for this run only")]
pub struct MatchFlags {
    /// Which game to play
    #[arg(long, ignore_case = true)]
    game: Option<Game>,
    /// Whom to play: a friend, or the computer at one of four levels
    #[arg(long, ignore_case = true)]
    opponent: Option<Opponent>,
    /// Your mark against the computer
    #[arg(long, ignore_case = true, value_name = "MARK")]
    play_as: Option<Mark>,
    /// Who begins each game
    #[arg(long, ignore_case = true)]
    first: Option<First>,
    /// Which colours to use
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
    /// Which language to speak, such as de, or system
    #[arg(long, value_name = "CODE", value_parser = language)]
    pub language: Option<Setting>,
    /// Begin the next game by itself, three seconds after a result
    #[arg(long)]
    auto_restart: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Neither read nor write the saved options, scores and games
    #[arg(long)]
    pub no_save: bool,
}

/// Declares a flag's values, each standing for the variant of that name in a type of the match's.
macro_rules! flag_values {
    ($name:ident for $live:ty: $($(#[$spelling:meta])? $variant:ident),+) => {
        #[derive(Clone, Copy, Debug, ValueEnum)]
        pub enum $name { $($(#[$spelling])? $variant),+ }

        impl From<$name> for $live {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}

flag_values!(Game for ttt_games::Variant:
    Classic, #[value(alias = "misère")] Misere, #[value(name = "5x5", alias = "5×5")] Five, Ultimate);
flag_values!(Opponent for ttt_match::Opponent:
    Friend, Easy, Medium, Hard, #[value(alias = "master")] Perfect);
flag_values!(First for ttt_match::FirstMove: X, O, Alternate);
flag_values!(Theme for ttt_match::Theme: System, Light, Dark);
flag_values!(Mark for ttt_engine::Player: X, O);

fn language(code: &str) -> Result<Setting, String> {
    let language = Language::of_tag(code);
    if language.is_some() || code.eq_ignore_ascii_case("system") {
        return Ok(Setting::Language(language));
    }
    Err(format!(
        "choose system or one of {}",
        Vec::from_iter(Language::all().map(Language::code)).join(", ")
    ))
}

impl MatchFlags {
    /// `on_saved` is called from another thread when the controller should be given a tick.
    pub fn setup(&self, host: Host, on_saved: impl Fn() + Send + Sync + 'static) -> Setup {
        let flags = [
            self.game.map(|value| Setting::Game(value.into())),
            self.opponent.map(|value| Setting::Opponent(value.into())),
            self.play_as.map(|value| Setting::PlayAs(value.into())),
            self.first.map(|value| Setting::First(value.into())),
            self.theme.map(|value| Setting::Theme(value.into())),
            self.language,
            self.auto_restart.then_some(Setting::Switch(Switch::AutoRestart, true)),
        ];
        let saver =
            || Box::new(FileSaver::new(StateFile::of_this_user(), on_saved)) as Box<dyn Saver>;
        Setup {
            flags: flags.into_iter().flatten().collect(),
            seed: self.seed,
            entropy: fastrand::u64(..),
            saver: (!self.no_save).then(saver),
            frames: true,
            host,
            system_language: locale::system_language(),
        }
    }
}
