//! What lies between the header and the status: the score, or a review's graph.

use serde::Serialize;
use ttt_engine::Player;
use ttt_games::{Judgement, Status};

use super::control::Target;
use super::json;
use super::message;
use crate::state::{Command, Match, ReviewStep};
use crate::words::labels;

/// The score, or what stands in its place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Banner {
    /// The score, over a game that counts.
    Score(Scoreboard),
    /// The graph, over a review.
    Graph(Graph),
    /// Nothing, over Try again.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Scoreboard {
    /// X's wins, draws and O's wins.
    pub tiles: [Tile; 3],
    /// The whole score in words.
    pub text: String,
}

/// One number of the score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Tile {
    /// Whose wins it counts, or `None` for draws.
    #[serde(skip)]
    pub player: Option<Player>,
    /// What stands beside the mark: `You`, `Wins`, `Draws` or the computer's level.
    pub caption: String,
    /// The whole tile in words, for where no mark can be drawn: `You (X): 2`.
    pub text: String,
    pub count: u32,
    /// The tile is highlighted: it is this player's turn or, on the tile for draws, the game is drawn.
    pub active: bool,
}

/// Who was ahead after each move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Graph {
    /// A bar for each move, once that move has been judged.
    pub bars: Vec<Option<Bar>>,
    /// For each bar, what a press on it asks for.
    pub targets: Vec<Target>,
    /// The move in view, counted from 0.
    pub cursor: Option<usize>,
    /// What a bar that rises means.
    pub above: String,
    /// What a bar that falls means.
    pub below: String,
    /// The graph in words.
    pub text: String,
}

/// How the game stood after one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Bar {
    /// Who is ahead, from 1 for a win for X to -1 for a win for O. The page is given it in per cent.
    #[serde(serialize_with = "json::percent")]
    pub lead: f32,
    /// The lead is the result under best play, and not an estimate.
    pub is_proved: bool,
    /// The move was a mistake, or looks like one.
    pub is_mistake: bool,
}

impl Graph {
    /// Returns what a press on a move's bar asks for.
    pub fn target(index: usize) -> Target {
        Target::Button(Command::Review(ReviewStep::To(index)))
    }
}

impl Bar {
    pub(super) fn of(judged: &Judgement) -> Self {
        let movers_lead = 2.0 * judged.played.chance - 1.0;
        Self {
            lead: if judged.player() == Player::X { movers_lead } else { -movers_lead },
            is_proved: judged.played.result.is_some(),
            is_mistake: judged.better.is_some(),
        }
    }

    /// Returns the player whose colour the bar has.
    pub fn leader(self) -> Player {
        if self.lead < 0.0 { Player::O } else { Player::X }
    }
}

pub fn scoreboard(state: &Match) -> Scoreboard {
    Scoreboard {
        tiles: [Some(Player::X), None, Some(Player::O)].map(|player| tile(player, state)),
        text: message::score(state),
    }
}

fn tile(player: Option<Player>, state: &Match) -> Tile {
    let score = state.score();
    let count = match player {
        None => score.draws,
        Some(player) if player == state.game().own_side() => score.wins,
        Some(_) => score.losses,
    };
    let caption = labels::tile_caption(player, &message::level(state), message::audience(state));
    let active = match state.board().status() {
        Status::Playing => player == Some(state.board().turn()),
        Status::Draw => player.is_none(),
        Status::Win(_) => false,
    };
    Tile {
        player,
        text: labels::tile_text(player, &caption, count, message::audience(state)),
        caption,
        count,
        active,
    }
}
