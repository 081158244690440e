//! A game by link.

use ttt_engine::{Outcome, Player};

use crate::language::Language;
use crate::state::Difference;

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
    say!(language, "Your friend needs the link to see it.")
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

pub fn if_you_are(player: Player, language: Language) -> String {
    say!(language, "If you are {player}, make your move.", player)
}

pub fn otherwise_send(player: Player, language: Language) -> String {
    say!(language, "If not, send {player} the link.", player)
}

pub fn older_link(language: Language) -> String {
    say!(language, "That link is older than the game shown here.")
}

pub fn several_answers(count: usize, language: Language) -> String {
    let one = "You have opened {count} answer to this invitation.";
    let many = "You have opened {count} answers to this invitation. Each is a match of its own.";
    fill!(language.plural(one, many, count as u8), count)
}

pub fn which_game_stands(language: Language) -> String {
    say!(language, "Which game stands?")
}

pub fn difference(difference: Difference, language: Language) -> String {
    let cause = match difference {
        Difference::Branch(number) => {
            say!(language, "The link and this browser differ at move {number}.", number)
        }
        Difference::OwnMove(number) => {
            say!(language, "The link has your move {number}, and this browser does not.", number)
        }
        Difference::Score => say!(language, "The link and this browser differ in the score."),
    };
    format!("{cause} {}", say!(language, "The board shows the link's game."))
}

pub fn friend_has_another_game(language: Language) -> String {
    say!(language, "Send your game again, so that your friend has the same one.")
}

pub fn friend_is_further(language: Language) -> String {
    say!(language, "That link is from a later game. To play on there, open it again.")
}

pub fn open_matches(language: Language) -> String {
    say!(language, "Matches by link that are still open")
}

pub fn offer(game: &str, number: usize, status: &str, language: Language) -> String {
    say!(language, "{game}, move {number}: {status}", game, number, status)
}

pub fn rematch_mark_begins(player: Player, language: Language) -> String {
    say!(language, "In a rematch, {player} begins.", player)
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
