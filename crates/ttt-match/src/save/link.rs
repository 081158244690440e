//! A game as the fragment of a link. docs/link.md describes it. Nothing that it reads may change.

use ttt_engine::Player;
use ttt_games::{Position, Square, Variant};

use crate::state::{Game, Stamp};

/// So that a link that was cut short is not taken for an earlier position.
const END: char = 'z';

pub fn write(game: &Game) -> String {
    let mut link = head(game);
    for (count, &square) in game.moves().iter().enumerate() {
        link += &spelling(game.board_after(count), square);
    }
    link.push(END);
    link
}

/// Accepts exactly what [`write()`] can write.
pub fn read(link: &str) -> Option<Game> {
    let starts = Variant::ALL.into_iter().flat_map(|variant| {
        [Player::X, Player::O].map(|first| Game::new(variant, first, Player::X, Stamp::default()))
    });
    let (mut rest, mut game) =
        starts.into_iter().find_map(|game| Some((link.strip_prefix(&head(&game))?, game)))?;
    while rest.as_bytes() != [END as u8] {
        let board = game.board();
        let spelt = |square| Some((square, rest.strip_prefix(&spelling(board, square))?));
        let (square, after) = board.legal_moves().find_map(spelt)?;
        game.play(square).ok()?;
        rest = after;
    }
    Some(game)
}

fn head(game: &Game) -> String {
    let variant = match game.board().variant() {
        Variant::Classic => 'c',
        Variant::Misere => 'm',
        Variant::Five => 'f',
        Variant::Ultimate => 'u',
    };
    format!("1{variant}{}", if game.first() == Player::X { 'x' } else { 'o' })
}

fn spelling(board: Position, square: Square) -> String {
    let after = |first: u8, steps: usize| char::from(first + steps as u8);
    if board.variant() == Variant::Five {
        return after(b'a', 5 * square.row() + square.column()).into();
    }
    let has_choice = board.small_boards().iter().filter(|small| small.playable).count() > 1;
    let places = has_choice.then(|| square.board()).into_iter().chain([square.location()]);
    places.map(|place| after(b'1', place.index())).collect()
}
