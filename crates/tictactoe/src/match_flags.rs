//! The flags of a match.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ttt_engine::Player;
use ttt_match::save::SaveRunner;
use ttt_match::{
    FirstMove, Host, Language, Opponent, Setting, Setup, Spelt, Switch, Theme, Variant,
};

use crate::locale;
use crate::store::{SaveThread, StateFile};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Match flags, for this run only")]
pub struct MatchFlags {
    /// Which game to play
    #[arg(long, ignore_case = true, value_parser = one_of::<Variant>())]
    game: Option<Variant>,
    /// Whom to play: a friend, or the computer at one of four levels or as a rival that keeps up
    #[arg(long, ignore_case = true, value_parser = one_of::<Opponent>())]
    opponent: Option<Opponent>,
    /// Your mark against the computer
    #[arg(long, ignore_case = true, value_name = "MARK", value_parser = one_of::<Player>())]
    play_as: Option<Player>,
    /// Who begins each game
    #[arg(long, ignore_case = true, value_parser = one_of::<FirstMove>())]
    first: Option<FirstMove>,
    /// Which colours to use
    #[arg(long, ignore_case = true, value_parser = one_of::<Theme>())]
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

/// Returns a parser that takes the spellings of an option's values, such as `classic`, and lists them in the help.
pub fn one_of<Value: Spelt + Send + Sync>() -> impl TypedValueParser<Value = Value> {
    let listed = |value: &Value| PossibleValue::new(value.spelling()).aliases(value.alias());
    PossibleValuesParser::new(Value::VALUES.iter().map(listed))
        .try_map(|text| Value::typed(&text).ok_or("it is not one of the values"))
}

#[derive(Debug, thiserror::Error)]
#[error("choose system or one of {}", Vec::from_iter(Language::all().map(Language::code)).join(", "))]
struct UnknownLanguage;

/// Reads a language's code. `system` gives `Setting::Language(None)`, which follows the system's language.
fn language(code: &str) -> Result<Setting, UnknownLanguage> {
    let language = Language::of_tag(code);
    let is_known = language.is_some() || code.eq_ignore_ascii_case("system");
    is_known.then_some(Setting::Language(language)).ok_or(UnknownLanguage)
}

impl MatchFlags {
    /// Returns what the controller begins with. `on_save_finished` is called from another thread after each save,
    /// and should wake the controller so that it collects the save's report.
    pub fn setup(&self, host: Host, on_save_finished: impl Fn() + Send + Sync + 'static) -> Setup {
        let flags = [
            self.game.map(Setting::Game),
            self.opponent.map(Setting::Opponent),
            self.play_as.map(Setting::PlayAs),
            self.first.map(Setting::First),
            self.theme.map(Setting::Theme),
            self.language,
            self.auto_restart.then_some(Setting::Switch(Switch::AutoRestart, true)),
        ];
        let save_runner: Option<Box<dyn SaveRunner>> = if self.no_save {
            None
        } else {
            Some(Box::new(SaveThread::new(StateFile::of_this_user(), on_save_finished)))
        };
        Setup {
            flags: flags.into_iter().flatten().collect(),
            seed: self.seed,
            entropy: fastrand::u64(..),
            save_runner,
            frames: true,
            host,
            system_language: locale::system_language(),
        }
    }
}
