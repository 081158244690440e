//! A game by link.

use ttt_engine::{Outcome, Player};

use crate::language::Language;

pub fn how_it_works(language: Language) -> String {
    say!(language, "You and a friend send each other a link for each move.")
}

pub fn send_your_move(language: Language) -> String {
    say!(language, "Send your move")
}

pub fn send_the_rematch(language: Language) -> String {
    say!(language, "Send the rematch")
}

pub fn waiting_for(player: Player, language: Language) -> String {
    say!(language, "Waiting for {player}", player)
}

pub fn result(outcome: Outcome, language: Language) -> String {
    let said = match outcome {
        Outcome::Win => "You win!",
        Outcome::Draw => "Draw",
        Outcome::Loss => "You lose",
    };
    say!(language, said)
}

pub fn not_sent_yet(language: Language) -> String {
    say!(language, "Your friend has not seen it yet.")
}

pub fn friend_begins(language: Language) -> String {
    say!(language, "Your friend begins, once they have the link.")
}

pub fn open_their_link(language: Language) -> String {
    say!(language, "Open your friend's link when it comes.")
}

pub fn send_the_last_move(language: Language) -> String {
    say!(language, "Send your last move, so that your friend sees it.")
}

pub fn rematch_you_begin(language: Language) -> String {
    say!(language, "In a rematch, you begin.")
}

pub fn rematch_friend_begins(language: Language) -> String {
    say!(language, "In a rematch, your friend begins.")
}

pub fn rematch_button(language: Language) -> String {
    say!(language, "Rematch")
}

pub fn send_again_button(language: Language) -> String {
    say!(language, "Send again")
}

pub fn bad_link(language: Language) -> String {
    say!(language, "It is cut short or damaged. Ask your friend to send it again.")
}

pub fn later_link(language: Language) -> String {
    say!(
        language,
        "The page is fetching that version, and will then open the link. If nothing happens, try again when online."
    )
}
