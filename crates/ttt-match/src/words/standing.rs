//! Where the game stands, and what to do next.

use std::cmp::Ordering;

use ttt_engine::Player;
use ttt_games::{Position, Status};

use super::{Against, Audience, Who, board};
use crate::host::InputDevice;
use crate::language::Language;
use crate::state::Rung;

/// Says whose turn it is, or the result. Against the computer it says "you", and otherwise it names the marks.
pub fn personal_status(board: Position, audience: Audience) -> String {
    let Against::Computer(computer) = audience.other else {
        return board::status(board, audience.language);
    };
    let status = match board.status() {
        Status::Playing if board.turn() == computer => "The computer's turn",
        Status::Playing => "Your turn",
        Status::Draw => "Draw",
        Status::Win(winner) if winner == computer => "The computer wins",
        Status::Win(_) => "You win!",
    };
    say!(audience, status)
}

pub fn you_are(player: Player, language: Language) -> String {
    say!(language, "You are {player}.", player)
}

/// Says that the opponent Rival, whose strength follows the results, has become stronger or weaker, if it has.
pub fn rival_level_change(from: Rung, to: Rung, language: Language) -> Option<String> {
    let said = match to.number().cmp(&from.number()) {
        Ordering::Greater => "Rival moves up to level {rung}.",
        Ordering::Less => "Rival moves down to level {rung}.",
        Ordering::Equal => return None,
    };
    let rung = to.number();
    Some(say!(language, said, rung))
}

pub fn line_loses(player: Player, audience: Audience) -> String {
    let said = match audience.who(player) {
        Who::You => "You made three in a row, and that loses.",
        _ => "{player} made three in a row, and that loses.",
    };
    say!(audience, said, player)
}

pub fn countdown(seconds: u8, language: Language) -> String {
    let (one, many) = ("Next game in {seconds} second", "Next game in {seconds} seconds");
    fill!(language.plural(one, many, seconds), seconds)
}

pub fn how_to_begin_again(device: InputDevice, language: Language) -> String {
    let how = match device {
        InputDevice::Mouse => "Click anywhere for a new game",
        InputDevice::Finger => "Tap anywhere for a new game",
        InputDevice::Keys => "Press N for a new game",
    };
    say!(language, how)
}
