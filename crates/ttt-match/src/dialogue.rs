//! The match as a conversation in lines of text.

use std::time::Duration;

use ttt_engine::{Location, ParseLocationError};

use crate::{Command, Match, Setting, coach, words};

const COMMANDS: &str = "undo, redo, hint, coach, score, new, help or quit";

const HELP: &str = "\
Name a square by its digit (1 to 9 in reading order), its compass name (NorthWest or NW) or in plain
words (top left). Or type one of these:
  undo    take back a turn
  redo    play it again
  hint    hear a best square, and why
  coach   turn on or off a list of what each square leads to
  score   hear the score
  new     begin the next game
  help    hear this again
  quit    stop playing";

/// Answers typed lines. It keeps its own time and skips every pause, so nobody waits.
#[derive(Debug)]
pub struct Dialogue {
    /// The match being played.
    pub play: Match,
    now: Duration,
    reported: u32,
}

impl Dialogue {
    /// Talks about a match that has not been given a time yet.
    pub fn new(play: Match) -> Self {
        Self { reported: play.news.1, play, now: Duration::ZERO }
    }

    /// What to print at the start.
    pub fn greet(&mut self) -> String {
        self.report(&format!(
            "{}. Name a square, such as 5, NW or top left, or type help.",
            words::NAME
        ))
    }

    /// What to print after a line, or `None` if it says to stop.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let command = match line.trim().to_ascii_lowercase().as_str() {
            "quit" | "exit" | "q" => return None,
            "help" | "?" => return Some(self.report(HELP)),
            "score" if self.play.game().is_over() => {
                return Some(self.report("The score follows."));
            }
            "score" => {
                return Some(format!(
                    "{}{}\n",
                    self.report("The score follows."),
                    self.play.table().score()
                ));
            }
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "hint" => Command::Hint,
            "new" | "new game" => Command::NewGame,
            "coach" => Command::Set(Setting::Coach(!self.play.options.coach)),
            _ => match line.parse::<Location>() {
                Ok(square) => Command::Play(square),
                Err(error) => {
                    let mut reason = format!("{}: {error}", words::quoted(line.trim()));
                    if error != ParseLocationError::Coordinates {
                        reason += &format!(", or type {COMMANDS}");
                    }
                    return Some(self.refuse(&reason));
                }
            },
        };
        self.play.apply(command, self.now);
        Some(self.report(""))
    }

    /// What to print after a line that could not be used.
    pub fn refuse(&mut self, reason: &str) -> String {
        self.report(&format!("Refused {reason}."))
    }

    fn report(&mut self, opening: &str) -> String {
        let mut lines = vec![opening.to_owned(), self.news()];
        while self.play.is_computers_turn() {
            self.skip_pause();
            lines.push(self.news());
        }
        let (board, page) = (self.play.board(), self.play.game_page());
        let advice = page.squares.iter().filter_map(|square| {
            Some(format!("{}: {}.", words::square(square.location), square.advice?))
        });
        if self.play.options.coach {
            lines.extend(coach::outlook(board).map(|outlook| outlook + "."));
            lines.push(advice.collect::<Vec<_>>().join(" "));
            lines.extend(self.play.losing_move().map(|(_, lesson)| lesson));
        }
        lines.extend([words::rows(board), page.status]);
        if self.play.game().is_over() {
            lines.push(page.score);
        }
        lines.retain(|line| !line.is_empty());
        let mut text = lines.join("\n") + "\n";
        if self.play.countdown().is_some() {
            while self.play.countdown().is_some() {
                self.skip_pause();
            }
            text += &self.report("");
        }
        text
    }

    /// What has happened since this was last asked.
    fn news(&mut self) -> String {
        let (news, serial) = self.play.news.clone();
        if std::mem::replace(&mut self.reported, serial) == serial { String::new() } else { news }
    }

    fn skip_pause(&mut self) {
        self.now = self.play.next_wake().unwrap_or(self.now);
        self.play.tick(self.now);
    }
}
