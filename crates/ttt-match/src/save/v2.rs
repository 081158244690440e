//! Format 2: its own types, the migration from format 1, and the way to and from the live record.

use miniserde::{Deserialize, Serialize};
use ttt_engine::Player;
use ttt_games::Variant;

use super::ledger::{self, CopyId, Ledger, Stored};
use super::v1::{self, FirstMove, Mark, NextGame, Opponent, Theme};
use crate::language::Language;
use crate::state::{self, Game, Pairing, Record, Setting, Stamp, Standing, Tally, WindowSize};

pub const VERSION: u64 = 2;
const SYSTEM: &str = "system";

#[derive(Serialize, Deserialize)]
pub struct File {
    version: u64,
    options: Options,
    matches: Vec<Match>,
    window: Option<Window>,
    copies: Copies,
}

#[derive(Serialize, Deserialize)]
struct Window {
    width: u16,
    height: u16,
}

#[derive(Serialize, Deserialize)]
struct Options {
    game: GameName,
    opponent: Opponent,
    play_as: Mark,
    first: FirstMove,
    auto_restart: bool,
    coach: bool,
    theme: Theme,
    animation: bool,
    sound: bool,
    /// A code, or `system`. One that only a later release speaks stands for the system's.
    language: String,
}

#[derive(Serialize, Deserialize)]
struct Match {
    game: GameName,
    opponent: Opponent,
    wins: u32,
    losses: u32,
    draws: u32,
    latest: Vec<Finished>,
    play_as: Mark,
    first: Mark,
    moves: Vec<String>,
    stamp: u32,
}

#[derive(Serialize, Deserialize)]
struct Finished {
    stamp: u32,
    result: Outcome,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Outcome {
    #[serde(rename = "win")]
    Win,
    #[serde(rename = "loss")]
    Loss,
    #[serde(rename = "draw")]
    Draw,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum GameName {
    #[serde(rename = "classic")]
    Classic,
    #[serde(rename = "misere")]
    Misere,
    #[serde(rename = "5x5")]
    Five,
    #[serde(rename = "ultimate")]
    Ultimate,
}

#[derive(Serialize, Deserialize)]
struct Copies {
    forgotten: u32,
    recent: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    id: u32,
    changes: u32,
}

/// Pairs a stored enum with a live one, so that renaming the live one cannot change the format.
macro_rules! stands_for {
    ($stored:ty, $live:ty: $($variant:ident),+) => {
        impl From<$stored> for $live {
            fn from(value: $stored) -> Self {
                match value { $(<$stored>::$variant => Self::$variant),+ }
            }
        }
        impl From<$live> for $stored {
            fn from(value: $live) -> Self {
                match value { $(<$live>::$variant => Self::$variant),+ }
            }
        }
    };
}

stands_for!(GameName, Variant: Classic, Misere, Five, Ultimate);
stands_for!(Mark, Player: X, O);
stands_for!(Outcome, ttt_engine::Outcome: Win, Loss, Draw);
stands_for!(Opponent, state::Opponent: Friend, Easy, Medium, Hard, Perfect);
stands_for!(FirstMove, state::FirstMove: X, O, Alternate);
stands_for!(Theme, state::Theme: System, Light, Dark);

impl From<v1::File> for File {
    fn from(old: v1::File) -> Self {
        let v1::Options { opponent, first, next_game, coach, theme, animation } = old.options;
        let (play_as, auto_restart) = (Mark::X, next_game == NextGame::Automatic);
        let game = GameName::Classic;
        let matches = [
            (Opponent::Friend, old.matches.friend),
            (Opponent::Easy, old.matches.easy),
            (Opponent::Medium, old.matches.medium),
            (Opponent::Hard, old.matches.hard),
            (Opponent::Perfect, old.matches.perfect),
        ];
        let migrate = |(opponent, v1::Match { score, first, moves })| Match {
            game,
            opponent,
            wins: score.x,
            losses: score.o,
            draws: score.draws,
            latest: Vec::new(),
            play_as,
            first,
            moves,
            stamp: 0,
        };
        Self {
            version: VERSION,
            window: None,
            options: Options {
                game,
                opponent,
                play_as,
                first,
                auto_restart,
                coach,
                theme,
                animation,
                sound: false,
                language: SYSTEM.into(),
            },
            matches: matches.into_iter().map(migrate).collect(),
            copies: Copies { forgotten: 0, recent: Vec::new() },
        }
    }
}

impl File {
    pub fn of(Stored { record, ledger }: &Stored) -> Self {
        let played = Pairing::all().filter_map(|pairing| {
            let standing = &record.standings[pairing];
            (*standing != Standing::new(pairing.game)).then(|| Match::of(pairing, standing))
        });
        let entry = |entry: &ledger::Entry| Entry { id: entry.copy.0, changes: entry.changes };
        Self {
            version: VERSION,
            options: Options::of(record.options),
            matches: played.collect(),
            window: record.window.map(|WindowSize { width, height }| Window { width, height }),
            copies: Copies {
                forgotten: ledger.forgotten,
                recent: ledger.recent.iter().map(entry).collect(),
            },
        }
    }

    pub fn replay(self) -> Option<Stored> {
        let window = self.window.map(|Window { width, height }| WindowSize { width, height });
        let mut record = Record { options: self.options.live(), window, ..Record::default() };
        for (index, played) in self.matches.iter().enumerate() {
            if self.matches[..index].iter().any(|other| other.pairing() == played.pairing()) {
                return None;
            }
            record.standings[played.pairing()] = played.replay(record.options)?;
        }
        let entry = |Entry { id, changes }| ledger::Entry { copy: CopyId(id), changes };
        let recent = self.copies.recent.into_iter().map(entry).collect();
        Some(Stored { record, ledger: Ledger { forgotten: self.copies.forgotten, recent } })
    }
}

impl Options {
    fn of(live: state::Options) -> Self {
        Self {
            game: live.game.into(),
            opponent: live.opponent.into(),
            first: live.first.into(),
            play_as: live.play_as.into(),
            auto_restart: live.auto_restart,
            coach: live.coach,
            theme: live.theme.into(),
            animation: live.animation,
            sound: live.sound,
            language: live.language.map_or(SYSTEM, Language::code).into(),
        }
    }

    fn live(self) -> state::Options {
        state::Options {
            game: self.game.into(),
            opponent: self.opponent.into(),
            first: self.first.into(),
            play_as: self.play_as.into(),
            auto_restart: self.auto_restart,
            coach: self.coach,
            theme: self.theme.into(),
            animation: self.animation,
            sound: self.sound,
            language: Language::of_tag(&self.language),
        }
    }
}

impl Match {
    fn pairing(&self) -> Pairing {
        Pairing { game: self.game.into(), opponent: self.opponent.into() }
    }

    fn of(pairing: Pairing, Standing { tally, game }: &Standing) -> Self {
        let finished =
            |game: &state::Finished| Finished { stamp: game.stamp.0, result: game.outcome.into() };
        Self {
            game: pairing.game.into(),
            opponent: pairing.opponent.into(),
            wins: tally.score.wins,
            losses: tally.score.losses,
            draws: tally.score.draws,
            latest: tally.latest.iter().map(finished).collect(),
            play_as: game.own_side().into(),
            first: game.first().into(),
            moves: game.moves().iter().map(|&square| game.board().name(square)).collect(),
            stamp: game.stamp.0,
        }
    }

    fn replay(&self, options: state::Options) -> Option<Standing> {
        let options = options.with(Setting::Opponent(self.opponent.into()));
        let own_side = options.with(Setting::PlayAs(self.play_as.into())).own_side();
        let mut game = Game::new(self.game.into(), self.first.into(), own_side, Stamp(self.stamp));
        for name in &self.moves {
            let board = game.board();
            game.play(board.read(name).filter(|&square| board.name(square) == *name)?).ok()?;
        }
        let finished = |game: &Finished| state::Finished {
            stamp: Stamp(game.stamp),
            outcome: game.result.into(),
        };
        let mut tally = Tally {
            score: state::Score { wins: self.wins, losses: self.losses, draws: self.draws },
            latest: self.latest.iter().map(finished).collect(),
        };
        // We store no finished game, but format 1 let one stand for its point.
        game.finished().into_iter().for_each(|game| tally.count(game));
        Some(Standing { tally, game: game.to_resume(options) })
    }
}
