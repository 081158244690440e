//! Examines one file: finds each broken rule once, and leaves alone what only follows from it.

use std::path::Path;
use std::time::{Duration, Instant};

use super::call::Call;
use super::finding::Finding;
use super::judge::{Judge, Mismatch};
use super::python::{Student, Survey, Trouble};
use super::rule::Rule;
use super::scripts::Stage;
use super::shrink::{PATIENCE, shrink};

const SCRIPTS_A_BATCH: usize = 400;
const TIME_FOR_A_FILE: Duration = Duration::from_secs(180);
/// A file that has already failed is not worth a long search for more.
const TIME_FOR_A_FAILED_FILE: Duration = Duration::from_secs(10);

pub fn examine(python: &Path, file: &Path) -> Vec<Finding> {
    let (student, survey) = match Student::start(python, file) {
        Ok(started) => started,
        Err(trouble) => return vec![Finding::from_trouble(&trouble)],
    };
    let mut exam = Exam {
        student,
        judge: Judge::default(),
        findings: Vec::new(),
        earlier: Vec::new(),
        began: Instant::now(),
    };
    if let Err(Stop(Some(trouble))) = exam.run(&survey) {
        exam.record(Finding::from_trouble(&trouble));
    }
    if let Some(place) = exam.student.spoke.take().filter(|_| !exam.found(Rule::Flood)) {
        exam.record(Finding::at(Rule::PrintOrInput, &place, "it printed something"));
    }
    exam.findings
}

/// Nothing more can be learnt, perhaps because of trouble that is still to be recorded.
struct Stop(Option<Trouble>);

impl From<Trouble> for Stop {
    fn from(trouble: Trouble) -> Self {
        Self(Some(trouble))
    }
}

struct Exam<'a> {
    student: Student<'a>,
    judge: Judge,
    findings: Vec<Finding>,
    /// The calls made since the file was last loaded.
    earlier: Vec<Call>,
    began: Instant,
}

impl Exam<'_> {
    fn run(&mut self, survey: &Survey) -> Result<(), Stop> {
        self.findings.extend(Finding::from_talk(&survey.talk));
        let missing = self.student.load()?;
        if let Some(finding) = Finding::from_functions(&missing, &survey.unwritten) {
            self.record(finding);
            return Err(Stop(None));
        }
        for stage in Stage::ALL {
            let refusals_fail = [Rule::Taken, Rule::GameOver, Rule::RefusedMove]
                .iter()
                .any(|&rule| self.found(rule));
            if !(refusals_fail && matches!(stage, Stage::NoisyGames | Stage::NonSquares)) {
                self.stage(stage)?;
            }
        }
        Ok(())
    }

    fn stage(&mut self, stage: Stage) -> Result<(), Stop> {
        let (mut scripts, mut batch) = (stage.scripts(), Vec::new());
        loop {
            batch.extend(scripts.by_ref().take(SCRIPTS_A_BATCH - batch.len()));
            if batch.is_empty() {
                return Ok(());
            }
            let (done, mismatch) = match self.run_batch(&batch) {
                // The lab promises only the nine names, so nothing that these do fails a file.
                Err(Stop(Some(trouble))) if stage == Stage::NonSquares => {
                    self.record(Finding::at(Rule::NonSquare, &trouble.place, &trouble.text));
                    return Ok(());
                }
                result => result?,
            };
            batch.drain(..done);
            let Some(mismatch) = mismatch else { continue };
            // The stage goes on only if it now has a new way to look past the fault.
            let can_go_on = match self.explain(&mismatch) {
                Rule::Values => !std::mem::replace(&mut self.judge.overlooks_odd_values, true),
                Rule::Win | Rule::Draw => self.judge.misjudged.insert(mismatch.board),
                // From here on each game gets a newly loaded file, unless it already did.
                Rule::Reset => !self.earlier.is_empty(),
                // The rest of this stage would repeat these, but the next may find others.
                Rule::Taken | Rule::GameOver | Rule::RefusedMove | Rule::NonSquare => {
                    return self.reload();
                }
                // With moves, marks or turns wrong, every later answer is wrong too.
                _ => false,
            };
            if !can_go_on {
                return Err(Stop(None));
            }
            self.reload()?;
        }
    }

    /// Gives how many scripts are settled, and the new mismatch in the next, if there is one.
    fn run_batch(&mut self, batch: &[Vec<Call>]) -> Result<(usize, Option<Mismatch>), Stop> {
        if self.findings.is_empty() && self.began.elapsed() > TIME_FOR_A_FILE {
            return Err(Trouble::new(
                Rule::TooSlow,
                format!("the check was still going after {} seconds", TIME_FOR_A_FILE.as_secs()),
            )
            .into());
        } else if !self.findings.is_empty() && self.began.elapsed() > TIME_FOR_A_FAILED_FILE {
            return Err(Stop(None));
        }
        // Where one game leaks into the next, each gets a newly loaded file.
        let fresh = self.found(Rule::Reset);
        let answers = self.student.run(batch, fresh, PATIENCE)?;
        for (done, (script, answers)) in batch.iter().zip(answers).enumerate() {
            let cut_short = answers.trouble.is_some();
            match self.judge.first_mismatch(script, answers) {
                Some(again)
                    if matches!(again.symptom(), Rule::Win | Rule::Draw)
                        && self.found(again.symptom()) =>
                {
                    self.judge.misjudged.insert(again.board);
                }
                Some(mismatch) => return Ok((done, Some(mismatch))),
                None => {}
            }
            if cut_short {
                return self.reload().map(|()| (done + 1, None));
            } else if !fresh {
                self.earlier.extend(script);
            }
        }
        Ok((batch.len(), None))
    }

    /// Records the mismatch under the rule that is to blame, and gives that rule.
    fn explain(&mut self, mismatch: &Mismatch) -> Rule {
        let finding = match shrink(&mut self.student, &self.judge, &self.earlier, mismatch) {
            Some(example) => Finding::from_example(&example),
            None => Finding::unrepeatable(mismatch),
        };
        let rule = finding.rule;
        self.record(finding);
        rule
    }

    fn reload(&mut self) -> Result<(), Stop> {
        self.earlier.clear();
        Ok(self.student.load().map(drop)?)
    }

    fn found(&self, rule: Rule) -> bool {
        self.findings.iter().any(|finding| finding.rule == rule)
    }

    fn record(&mut self, finding: Finding) {
        if !self.found(finding.rule) {
            self.findings.push(finding);
        }
    }
}
