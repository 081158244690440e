//! From the match's state to its view.

use ttt_engine::{Location, Player, Status};

use crate::play::Screen;
use crate::table::Score;
use crate::view::{
    Announcement, Button, GamePage, Group, OptionsPage, Page, Square, Target, Tile, View,
};
use crate::{Advice, Command, Match, Opponent, Setting, coach, words};

impl Match {
    /// What to show now.
    pub fn view(&self) -> View {
        View {
            title: format!("{} — {}", words::NAME, words::status(self.board())),
            page: match self.screen {
                Screen::Game => Page::Game(Box::new(self.game_page())),
                Screen::Options | Screen::ResetQuestion => Page::Options(self.options_page()),
            },
            buttons: self.buttons(),
            announcement: self.announcement(),
            theme: self.options.theme,
            animation: self.options.animation,
        }
    }

    pub(crate) fn game_page(&self) -> GamePage {
        let board = self.board();
        let over = self.game().is_over();
        let placing = self.placing();
        let lines: Vec<_> = board.winning_lines().collect();
        let (blamed, lesson) = self.losing_move().unzip();
        let square = |location: Location| {
            let mark = board.look(location);
            let winning = lines.iter().any(|line| line.squares().contains(&location));
            let coached = self.options.coach && placing.is_some();
            Square {
                location,
                button: Button {
                    target: Target::Square(location),
                    label: format!(
                        "{}, {}",
                        words::square(location),
                        mark.map_or("empty", Player::name)
                    ),
                    command: Command::Press(location),
                    enabled: true,
                    selected: false,
                },
                mark,
                flashing: self.flashing() == Some(location),
                winning,
                faded: over && !winning && blamed != Some(location),
                hinted: self.hint.is_some_and(|hint| hint.square == location),
                blamed: blamed == Some(location),
                advice: board.evaluate(location).ok().filter(|_| coached).map(Advice),
            }
        };
        GamePage {
            tiles: self.tiles(),
            score: self.table().score().to_string(),
            status: words::status(board),
            message: self.message(),
            footnote: self.notice.clone().or(lesson).unwrap_or_default(),
            squares: Location::ALL.map(square),
            lines,
            drawn: board.check_status() == Status::Draw,
            placing,
        }
    }

    fn placing(&self) -> Option<Player> {
        (!self.game().is_over() && !self.is_computers_turn()).then(|| self.board().current_player())
    }

    pub(crate) fn losing_move(&self) -> Option<(Location, String)> {
        self.options.coach.then(|| coach::losing_move(self.game()))?
    }

    fn tiles(&self) -> [Tile; 3] {
        let Score { x, o, draws } = self.table().score();
        let turn = (!self.game().is_over()).then(|| self.board().current_player());
        let level = match self.options.opponent {
            Opponent::Friend => "",
            level => level.label(),
        };
        [(Some(Player::X), "", x), (None, "Draws", draws), (Some(Player::O), level, o)].map(
            |(player, caption, count)| Tile {
                player,
                caption,
                count,
                active: player.is_some() && player == turn,
            },
        )
    }

    fn message(&self) -> String {
        if let Some(seconds) = self.countdown() {
            format!("Next game in {seconds}")
        } else if let Some(refusal) = self.refusal() {
            refusal.text().into()
        } else if self.game().is_over() {
            "Click anywhere for a new game".into()
        } else if let Some(hint) = self.hint {
            hint.to_string()
        } else {
            self.options.coach.then(|| coach::outlook(self.board())).flatten().unwrap_or_default()
        }
    }

    fn options_page(&self) -> OptionsPage {
        let group = |(row, settings): (usize, Vec<Setting>)| {
            let choice = |(column, &setting): (usize, &Setting)| Button {
                target: Target::Choice(row, column),
                label: setting.labels().1.into(),
                command: Command::Set(setting),
                enabled: true,
                selected: self.options.with(setting) == self.options,
            };
            Group {
                label: settings[0].labels().0,
                choices: settings.iter().enumerate().map(choice).collect(),
            }
        };
        let asking = self.screen == Screen::ResetQuestion;
        OptionsPage {
            heading: "Options",
            groups: Setting::rows().into_iter().enumerate().map(group).collect(),
            question: if asking { self.reset_question() } else { String::new() },
        }
    }

    fn buttons(&self) -> Vec<Button> {
        // Label, command, enabled, selected.
        let row = match self.screen {
            Screen::Game => vec![
                ("Undo", Command::Undo, self.undo_point().is_some(), false),
                ("Redo", Command::Redo, self.redo_point().is_some(), false),
                ("Hint", Command::Hint, self.placing().is_some(), false),
                ("Options", Command::OpenOptions, true, false),
                ("New game", Command::NewGame, true, self.game().is_over()),
            ],
            Screen::Options => vec![
                ("Reset score", Command::AskReset, self.table().score() != Score::default(), false),
                ("Done", Command::CloseOptions, true, true),
            ],
            // The safe answer takes the place of Reset score, so that a double click loses nothing.
            Screen::ResetQuestion => vec![
                ("Keep score", Command::AnswerReset(false), true, false),
                ("Reset", Command::AnswerReset(true), true, true),
            ],
        };
        let button =
            |(index, (label, command, enabled, selected)): (usize, (&str, _, _, _))| Button {
                target: Target::Button(index),
                label: label.into(),
                command,
                enabled,
                selected,
            };
        row.into_iter().enumerate().map(button).collect()
    }

    fn announcement(&self) -> Announcement {
        let (mut text, serial) = self.news.clone();
        if serial > 0 && self.screen == Screen::Game {
            text += &format!(" {}.", words::status(self.board()));
            if self.game().is_over() {
                text += &format!(" {}.", self.table().score());
            }
            if let Some((_, lesson)) = self.losing_move() {
                text += &format!(" {lesson}");
            }
        }
        Announcement { serial, text }
    }
}
