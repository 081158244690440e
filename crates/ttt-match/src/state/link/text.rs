//! Reads and writes a link's fragment, the part after `#`, which docs/link.md describes.
//! A link that any release has accepted must keep its meaning for ever.

use ttt_engine::Player;
use ttt_games::{Square, Variant};

use super::{Link, Tag};
use crate::promised::{Spelt, link_letter};
use crate::state::{Game, Score, Stamp};

/// The letter that ends a link. It occurs nowhere else, so a link that was cut short is not taken for an
/// earlier position.
const END: &str = "z";
/// Numbers have the digits `0` to `9` and `a` to `v`.
const BASE: u32 = 32;
const DIGITS_OF_A_TAG: u32 = 6;
const DIGITS_OF_A_COUNT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    LaterFormat,
}

/// Writes a link in format 2. A missing tag is written as 0.
pub fn write(Link { game, tags, score_before }: &Link) -> String {
    let mut text = format!("2{}", head(game.board().variant(), game.first()));
    for tag in tags {
        text += &write_number(tag.map_or(0, Tag::number), DIGITS_OF_A_TAG);
    }
    for count in [score_before.wins, score_before.losses, score_before.draws] {
        text += &write_number(count, DIGITS_OF_A_COUNT);
    }
    for (count, &square) in game.moves().iter().enumerate() {
        text += &game.board_after(count).notation().in_link(square);
    }
    text + END
}

/// Reads a link of either format, also in capitals. Punctuation that a messenger adds after it ends the text.
pub fn read(text: &str) -> Result<Link, LinkError> {
    let text = text.to_ascii_lowercase();
    let text =
        text.split(|character: char| !character.is_ascii_alphanumeric()).next().unwrap_or("");
    let link = match text.split_at_checked(1) {
        Some(("1", rest)) => read_format_1(rest),
        Some(("2", rest)) => read_format_2(rest),
        Some(("3" | "4" | "5" | "6" | "7" | "8" | "9", _)) => return Err(LinkError::LaterFormat),
        _ => None,
    };
    link.ok_or(LinkError::Damaged)
}

fn read_format_1(mut text: &str) -> Option<Link> {
    let game = read_head(&mut text)?;
    read_moves(game, text).map(Link::of_format_1)
}

fn read_format_2(mut text: &str) -> Option<Link> {
    let game = read_head(&mut text)?;
    let mut tag = || read_number(&mut text, DIGITS_OF_A_TAG).map(Tag::new);
    let tags = [tag()?, tag()?];
    let mut count = || read_number(&mut text, DIGITS_OF_A_COUNT);
    let score_before = Score { wins: count()?, losses: count()?, draws: count()? };
    Some(Link { game: read_moves(game, text)?, tags, score_before })
}

/// Returns the two letters after the format's digit, which name the game and who began it.
fn head(variant: Variant, first: Player) -> String {
    format!("{}{}", link_letter(variant), first.spelling())
}

fn read_head(text: &mut &str) -> Option<Game> {
    for variant in Variant::ALL {
        for first in [Player::X, Player::O] {
            if let Some(rest) = text.strip_prefix(&head(variant, first)) {
                *text = rest;
                return Some(Game::new(variant, first, Player::X, Stamp::default()));
            }
        }
    }
    None
}

/// Writes a number in so many digits. One that is too large is written as the largest that fits.
fn write_number(number: u32, digits: u32) -> String {
    let number = number.min(BASE.pow(digits) - 1);
    let digit = |place| char::from_digit(number / BASE.pow(place) % BASE, BASE);
    (0..digits).rev().filter_map(digit).collect()
}

fn read_number(text: &mut &str, digits: u32) -> Option<u32> {
    let (number, rest) = text.split_at_checked(digits as usize)?;
    *text = rest;
    u32::from_str_radix(number, BASE).ok()
}

fn read_moves(mut game: Game, mut text: &str) -> Option<Game> {
    while text != END {
        let (square, rest) = read_move(&game, text)?;
        game.play(square).ok()?;
        text = rest;
    }
    Some(game)
}

fn read_move<'a>(game: &Game, text: &'a str) -> Option<(Square, &'a str)> {
    let board = game.board();
    board.legal_moves().find_map(|square| {
        let rest = text.strip_prefix(&board.notation().in_link(square))?;
        Some((square, rest))
    })
}
