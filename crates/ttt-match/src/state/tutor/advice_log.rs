//! Remembers the moves that the player was advised, so that advice which turns out wrong is owned up to.

use ttt_games::{Answer, Judgement, NOTABLE_GAP, Position, Prospect, Square, Verdict};

/// How many advised moves are remembered. That is enough for a hint at every move of two long games.
const REMEMBERED: usize = 200;

/// Advice that a deeper look has overturned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// The move in view followed a hint, and is proved to be a mistake.
    HintWasWrong,
    /// The move in view followed a hint, and another looks better now.
    HintLooksWrong,
    /// A move that was advised in a position has a much lower chance than it had then.
    WorseThanItLooked(Position, Square),
}

/// Each advised move, with what it was then thought to lead to. The latest comes last.
#[derive(Default)]
pub struct AdviceLog(Vec<(Position, Prospect)>);

impl AdviceLog {
    pub fn add(&mut self, position: Position, advised: Prospect) {
        if !self.0.contains(&(position, advised)) {
            self.0.push((position, advised));
            self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
        }
    }

    /// Returns the correction for a move that was advised and played, if a better move has since been found.
    pub fn correction_if_followed(&self, judged: &Judgement) -> Option<Correction> {
        self.advised_in(judged.before).find(|advised| advised.square == judged.played.square)?;
        match judged.verdict() {
            Verdict::Mistake => Some(Correction::HintWasWrong),
            Verdict::Doubtful => Some(Correction::HintLooksWrong),
            Verdict::Best | Verdict::Fine => None,
        }
    }

    /// Returns the correction for an advised move whose chance in `answer` is notably lower than it was then.
    pub fn correction_if_chance_fell(
        &self,
        position: Position,
        answer: &Answer,
    ) -> Option<Correction> {
        let has_fallen = |advised: &Prospect| {
            answer.of(advised.square).is_some_and(|now| advised.chance - now.chance >= NOTABLE_GAP)
        };
        let fallen = self.advised_in(position).filter(has_fallen).last()?;
        Some(Correction::WorseThanItLooked(position, fallen.square))
    }

    fn advised_in(&self, position: Position) -> impl Iterator<Item = Prospect> {
        self.0.iter().filter(move |(at, _)| *at == position).map(|&(_, advised)| advised)
    }
}
