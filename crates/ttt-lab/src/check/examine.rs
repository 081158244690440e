//! Examines one file: finds each broken rule once, and leaves alone what only follows from it.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use ttt_engine::{Board, MoveError};

use super::call::{Argument, Call, Function};
use super::clock::awake;
use super::dialect::Dialect;
use super::finding::Finding;
use super::judge::Judge;
use super::mismatch::Mismatch;
use super::program::{Program, Start};
use super::python::Python;
use super::report::Report;
use super::rule::Rule;
use super::scripts::Stage;
use super::shrink::{PATIENCE, depends_on_asking, shrink};
use super::survey::Survey;
use super::sweep::{SQUARES_ONLY, Swept, WITH_NON_SQUARES};
use super::trouble::Trouble;

const SCRIPTS_A_BATCH: usize = 400;
const TIME_FOR_A_FILE: Duration = Duration::from_secs(180);
/// A file that has already failed is not worth a long search for more.
const TIME_FOR_A_FAILED_FILE: Duration = Duration::from_secs(10);

pub fn examine(python: &Python, file: &Path, allowed: &[Rule]) -> Report {
    let (program, survey) = match Program::start(python, file) {
        Ok(started) => started,
        Err(trouble) => return Report::unusable(file, trouble),
    };
    let mut exam = Exam {
        program,
        allowed,
        judge: Judge::default(),
        dialect: Dialect::default(),
        findings: Vec::new(),
        tried: vec![Rule::Unreadable, Rule::Syntax],
        unready: Vec::new(),
        earlier: Vec::new(),
        began: awake(),
    };
    let mut excused = allowed.to_vec();
    if let Err(stop) = exam.run(&survey) {
        if let Stop::Trouble(trouble) = &stop {
            exam.record(Finding::from_trouble(trouble));
        }
        // No file passes on the strength of rules that were not tried.
        if !exam.has_failed() {
            match stop {
                Stop::Trouble(trouble) => excused.retain(|&rule| rule != trouble.rule),
                Stop::NothingToLearn => excused.clear(),
            }
        }
    }
    if let Some(place) = exam.program.spoke.take().filter(|_| !exam.found(Rule::Flood)) {
        exam.record(Finding::at(Rule::PrintOrInput, &place, "it printed something"));
    }
    let has_a_cause = |it: &&mut Finding| !matches!(it.rule, Rule::NonSquare | Rule::PrintOrInput);
    for finding in exam.findings.iter_mut().filter(has_a_cause) {
        if let Some(cause) = exam.program.likely_cause(finding) {
            finding.point_at(&cause);
        }
    }
    if let Some(function) = Function::ALL.into_iter().find(|&it| exam.dialect.is_meaningless(it)) {
        excused.retain(|&rule| rule != Rule::Values);
        for finding in exam.findings.iter_mut().filter(|finding| finding.rule == Rule::Values) {
            let name = function.name();
            finding.point_at(&format!(
                "This cannot be allowed, since {name} answers alike where the right answers differ."
            ));
        }
    }
    let mut report = Report::new(file, exam.findings, &excused, exam.tried);
    report.concern = exam.program.concern;
    report.shape = survey.shape;
    report.prying = survey.prying;
    report
}

/// Why an exam ends early.
enum Stop {
    /// It is still to be recorded.
    Trouble(Trouble),
    NothingToLearn,
}

impl From<Trouble> for Stop {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

/// How far a batch of scripts got.
struct Progress {
    settled: usize,
    /// A new one, in the script after those that are settled.
    mismatch: Option<Mismatch>,
}

struct Exam<'a> {
    program: Program<'a>,
    allowed: &'a [Rule],
    judge: Judge,
    /// Learnt only where odd values are allowed.
    dialect: Dialect,
    findings: Vec<Finding>,
    /// The rules that have been tried to their end.
    tried: Vec<Rule>,
    /// The functions that are not written yet, or need one that is not.
    unready: Vec<Function>,
    /// The calls made since the file was last loaded.
    earlier: Vec<Call>,
    began: Duration,
}

impl Exam<'_> {
    fn run(&mut self, survey: &Survey) -> Result<(), Stop> {
        self.findings.extend(Finding::from_talk(&survey.talk));
        let missing = self.program.load()?;
        self.tried.push(Rule::Functions);
        self.findings.extend(Finding::from_functions(&missing, &survey.unwritten));
        self.unready = survey.unready(&missing);
        self.judge.unheeded.clone_from(&self.unready);
        let swept = if self.unready.is_empty() { self.sweep()? } else { Swept::Nothing };
        let known = self.findings.len();
        for stage in Stage::ALL {
            let is_done = swept.settles(stage) || (self.is_worth(stage) && self.stage(stage)?);
            if is_done && self.unready.is_empty() {
                self.tried.extend(stage.rules());
            }
        }
        if let Swept::Wrong { mismatch, earlier } = swept
            && self.findings.len() == known
        {
            self.earlier = earlier;
            self.explain(&mismatch);
        }
        if self.unready.is_empty() {
            use Rule::*;
            self.tried.extend([
                NameClash,
                PrintOrInput,
                Exception,
                Exit,
                EndlessLoop,
                Flood,
                TooSlow,
                Unrepeatable,
            ]);
        }
        Ok(())
    }

    fn sweep(&mut self) -> Result<Swept, Stop> {
        let trial = self.run_batch(&Stage::NonSquares.scripts()[..1]);
        let tries_non_squares = trial.is_ok_and(|progress| progress.mismatch.is_none());
        self.reload()?;
        let scripts = if tries_non_squares { &WITH_NON_SQUARES } else { &SQUARES_ONLY };
        for batch in scripts.chunks(SCRIPTS_A_BATCH) {
            let swept = match self.run_batch(batch) {
                Ok(Progress { mismatch: None, .. }) => continue,
                Ok(Progress { mismatch: Some(mismatch), .. }) => {
                    self.began = awake();
                    Swept::Wrong { mismatch, earlier: std::mem::take(&mut self.earlier) }
                }
                Err(_) => Swept::Nothing,
            };
            self.reload()?;
            return Ok(swept);
        }
        Ok(if tries_non_squares { Swept::Everything } else { Swept::Squares })
    }

    fn is_worth(&self, stage: Stage) -> bool {
        let is_ready = |function| !self.unready.contains(&function);
        let refusals = [Rule::Taken, Rule::GameOver, Rule::RefusedMove];
        let refusals_fail = refusals.iter().any(|&rule| self.found(rule) && !self.excuses(rule));
        match stage {
            _ if !is_ready(Function::InitializeBoard) => false,
            Stage::LegalMoves | Stage::Asking => true,
            _ if !is_ready(Function::Move) => false,
            Stage::TakenSquares => true,
            _ if !is_ready(Function::CheckStatus) => false,
            Stage::AfterTheEnd => !self.excuses(Rule::RefusedMove),
            Stage::OnlyTaken | Stage::OnlyAfterTheEnd => self.excuses(Rule::RefusedMove),
            Stage::NoisyGames | Stage::NonSquares => !refusals_fail && self.unready.is_empty(),
        }
    }

    /// A stage's scripts, less the calls that cannot be made yet and the moves that may go wrong.
    fn scripts(&self, stage: Stage) -> Cow<'static, [Vec<Call>]> {
        let excused = |rule| {
            stage == Stage::NoisyGames && (self.excuses(rule) || self.excuses(Rule::RefusedMove))
        };
        if self.unready.is_empty() && !excused(Rule::Taken) && !excused(Rule::GameOver) {
            return stage.scripts().into();
        }
        let trimmed = |script: &Vec<Call>| {
            let mut board = Board::new();
            let is_kept = |call: &Call| match *call {
                _ if self.unready.contains(&call.function()) => false,
                Call::Move(Argument::Square(square)) => match board.make_move(square) {
                    Ok(()) => true,
                    Err(MoveError::Taken) => !excused(Rule::Taken),
                    Err(_) => !excused(Rule::GameOver),
                },
                _ => true,
            };
            script.iter().copied().filter(is_kept).collect()
        };
        stage.scripts().iter().map(trimmed).collect()
    }

    /// Tells whether it got to its end.
    fn stage(&mut self, stage: Stage) -> Result<bool, Stop> {
        let scripts = self.scripts(stage);
        let mut rest = &scripts[..];
        while !rest.is_empty() {
            let batch = &rest[..SCRIPTS_A_BATCH.min(rest.len())];
            let progress = match self.run_batch(batch) {
                // The lab promises only the nine names, so nothing that these do fails a file.
                Err(Stop::Trouble(trouble)) if stage == Stage::NonSquares => {
                    self.record(Finding::at(Rule::NonSquare, &trouble.place, &trouble.text));
                    return Ok(false);
                }
                result => result?,
            };
            rest = &rest[progress.settled..];
            let Some(mismatch) = progress.mismatch else { continue };
            let rule = self.explain(&mismatch);
            // The rest of this stage would repeat these, but the next may find others.
            if matches!(rule, Rule::Taken | Rule::GameOver | Rule::RefusedMove | Rule::NonSquare) {
                self.reload()?;
                return Ok(false);
            }
            if !self.learn_to_look_past(rule, &mismatch) {
                return Err(Stop::NothingToLearn);
            }
            self.reload()?;
        }
        Ok(true)
    }

    /// Tells whether there was a new way to, without which the stage cannot go on.
    fn learn_to_look_past(&mut self, rule: Rule, mismatch: &Mismatch) -> bool {
        match rule {
            Rule::Values => {
                let is_new = !self.judge.overlooks_odd_values;
                self.judge.overlooks_odd_values = true;
                is_new
            }
            _ if mismatch.counts_empty_squares() => false,
            Rule::Win | Rule::Draw => self.judge.misjudged.insert(mismatch.board),
            // From here on each game gets a newly loaded file, unless it already did.
            Rule::Reset => !self.earlier.is_empty(),
            Rule::Look | Rule::Turn if self.allowed.contains(&rule) => {
                let function =
                    if rule == Rule::Look { Function::Look } else { Function::CurrentPlayer };
                let is_new = !self.judge.unheeded.contains(&function);
                self.judge.unheeded.push(function);
                is_new
            }
            // With moves, marks or turns wrong, every later answer is wrong too.
            _ => false,
        }
    }

    fn run_batch(&mut self, batch: &[Vec<Call>]) -> Result<Progress, Stop> {
        if !self.has_failed() && awake() - self.began > TIME_FOR_A_FILE {
            return Err(Trouble::new(
                Rule::TooSlow,
                format!("the check was still going after {} seconds", TIME_FOR_A_FILE.as_secs()),
            )
            .into());
        } else if self.has_failed() && awake() - self.began > TIME_FOR_A_FAILED_FILE {
            return Err(Stop::NothingToLearn);
        }
        // Where one game leaks into the next, each gets a newly loaded file.
        let start = if self.found(Rule::Reset) { Start::FreshlyLoaded } else { Start::AsLastLeft };
        let answers = self.program.run(batch, start, PATIENCE)?;
        for (done, (script, answers)) in batch.iter().zip(answers).enumerate() {
            if self.excuses(Rule::Values) {
                self.dialect.learn(script, &answers.values);
            }
            let cut_short = answers.trouble.is_some();
            match self.judge.first_mismatch(script, answers) {
                Some(again)
                    if matches!(again.symptom(), Rule::Win | Rule::Draw)
                        && self.found(again.symptom()) =>
                {
                    self.judge.misjudged.insert(again.board);
                }
                Some(mismatch) => return Ok(Progress { settled: done, mismatch: Some(mismatch) }),
                None => {}
            }
            if cut_short {
                self.reload()?;
                return Ok(Progress { settled: done + 1, mismatch: None });
            } else if start == Start::AsLastLeft {
                self.earlier.extend(script);
            }
        }
        Ok(Progress { settled: batch.len(), mismatch: None })
    }

    /// Records the mismatch under the rule that is to blame, and gives that rule.
    fn explain(&mut self, mismatch: &Mismatch) -> Rule {
        let finding = match shrink(&mut self.program, &self.judge, &self.earlier, mismatch) {
            Some(example) => self.finding_for(&example),
            None => Finding::unrepeatable(mismatch),
        };
        let rule = finding.rule;
        self.record(finding);
        rule
    }

    fn finding_for(&mut self, example: &Mismatch) -> Finding {
        let mut finding = Finding::from_example(example);
        let is_about_status = matches!(finding.rule, Rule::Win | Rule::Draw);
        if example.counts_empty_squares() {
            finding.under(Rule::Win)
        } else if is_about_status && depends_on_asking(&mut self.program, example) {
            finding.point_at("Its answer depends on how often check_status is called.");
            finding.under(Rule::Asking)
        } else {
            finding
        }
    }

    fn reload(&mut self) -> Result<(), Stop> {
        self.earlier.clear();
        self.program.load()?;
        Ok(())
    }

    fn found(&self, rule: Rule) -> bool {
        self.findings.iter().any(|finding| finding.rule == rule)
    }

    /// Whether a rule has been broken, and is allowed to be.
    fn excuses(&self, rule: Rule) -> bool {
        self.found(rule) && self.allowed.contains(&rule)
    }

    fn has_failed(&self) -> bool {
        self.findings.iter().any(|finding| !self.allowed.contains(&finding.rule))
    }

    fn record(&mut self, finding: Finding) {
        if !self.found(finding.rule) {
            self.findings.push(finding);
        }
    }
}
