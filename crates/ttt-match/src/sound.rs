//! What the match sounds like.

use serde::Serialize;
use ttt_engine::Player;
use ttt_games::Status;

use crate::state::{Event, Match, Setting, Switch};

/// A sine wave that swells for [`Note::ATTACK`] and then dies away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Note {
    /// The note's pitch.
    pub hertz: u16,
    /// When the note begins, in milliseconds.
    pub start: u16,
    /// In how many milliseconds the note falls to 1/e of its strength. It ends after six such spans.
    pub fade: u16,
}

impl Note {
    /// How many milliseconds a note swells for. That is long enough not to click.
    pub const ATTACK: u16 = 6;
    /// A note's peak, in hundredths of the most that a loudspeaker gives.
    pub const LOUDNESS: u16 = 14;
}

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A player has made a move.
    Mark(Player),
    /// A move or command was refused.
    Refusal,
    /// A person has won.
    Win,
    /// The person at this screen has lost.
    Loss,
    /// The game is drawn.
    Draw,
}

impl Sound {
    /// Returns the sound of the last event that has one, if sound is on.
    pub(crate) fn of_events(events: &[Event], state: &Match) -> Option<Self> {
        if !state.options().is_on(Switch::Sound) {
            return None;
        }
        events.iter().rev().find_map(|&event| Self::of(event, state))
    }

    fn of(event: Event, state: &Match) -> Option<Self> {
        let sound = match (event, state.board().status()) {
            (Event::Moved { player, .. }, Status::Playing) => Self::Mark(player),
            (Event::Moved { .. }, Status::Draw) => Self::Draw,
            (Event::Moved { .. }, Status::Win(winner)) if state.is_a_loss(winner) => Self::Loss,
            (Event::Moved { .. }, Status::Win(_)) => Self::Win,
            (Event::Refused(_), _) => Self::Refusal,
            // Turning sound on plays a sample, so that the player hears how loud it is.
            (Event::Set(Setting::Switch(Switch::Sound, true)), _) => Self::Mark(Player::X),
            _ => return None,
        };
        Some(sound)
    }

    /// Lists the sound's notes. A win rises, a loss falls, and a draw stays level.
    pub fn notes(self) -> impl Iterator<Item = Note> + Clone {
        let (pitches, gap_ms, fade): (&[u16], _, _) = match self {
            Self::Mark(Player::X) => (&[659], 0, 35),
            Self::Mark(Player::O) => (&[494], 0, 35),
            Self::Refusal => (&[220, 220], 90, 22),
            Self::Win => (&[523, 659, 784, 1047], 85, 70),
            Self::Loss => (&[392, 330, 262], 130, 70),
            Self::Draw => (&[440, 440], 170, 60),
        };
        (0..).zip(pitches).map(move |(index, &hertz)| Note { hertz, start: index * gap_ms, fade })
    }
}
