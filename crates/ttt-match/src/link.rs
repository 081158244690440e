//! A game as the fragment of a link. docs/link.md describes it. Nothing that it reads may change.

use ttt_engine::Player;
use ttt_games::{Square, Variant};

use crate::promised::{Spelt, link_letter};
use crate::state::{Event, Game, Stamp};

const VERSION: char = '1';
/// So that a link that was cut short is not taken for an earlier position.
const END: &str = "z";

pub fn write(game: &Game) -> String {
    let mut link = head(game.board().variant(), game.first());
    for (count, &square) in game.moves().iter().enumerate() {
        link += &game.board_after(count).notation().in_link(square);
    }
    link + END
}

/// The link to hand on, if one of the events asks for it.
pub fn to_share(events: &[Event], game: &Game) -> Option<String> {
    events.contains(&Event::SendAsked).then(|| write(game))
}

/// Accepts what [`write()`] can write, also in capitals, and with what a messenger may add after it.
pub fn read(link: &str) -> Option<Game> {
    let link = link.to_ascii_lowercase();
    let link = link.split(|character: char| !character.is_ascii_alphanumeric()).next()?;
    let (mut game, mut rest) = read_head(link)?;
    while rest != END {
        let (square, after) = read_move(&game, rest)?;
        game.play(square).ok()?;
        rest = after;
    }
    Some(game)
}

fn head(variant: Variant, first: Player) -> String {
    format!("{VERSION}{}{}", link_letter(variant), first.spelling())
}

fn read_head(link: &str) -> Option<(Game, &str)> {
    for variant in Variant::ALL {
        for first in [Player::X, Player::O] {
            if let Some(rest) = link.strip_prefix(&head(variant, first)) {
                return Some((Game::new(variant, first, Player::X, Stamp::default()), rest));
            }
        }
    }
    None
}

fn read_move<'a>(game: &Game, text: &'a str) -> Option<(Square, &'a str)> {
    let board = game.board();
    board.legal_moves().find_map(|square| {
        let rest = text.strip_prefix(&board.notation().in_link(square))?;
        Some((square, rest))
    })
}
