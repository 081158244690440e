//! The flags that the lab's commands share.

use std::path::PathBuf;

use clap::Args;
use ttt_lab::check::Rule;
use ttt_lab::score::{Part, Points};

#[derive(Debug, Args)]
pub struct AllowFlag {
    /// Make a broken rule, such as game-over, a note and not a fault
    #[arg(long = "allow", value_name = "RULE", value_parser = allowable)]
    pub rules: Vec<Rule>,
}

#[derive(Debug, Args)]
pub struct CheckerFlags {
    #[command(flatten)]
    pub allow: AllowFlag,
    /// The Python to run them with [default: python3, or on Windows python or py]
    #[arg(long, value_name = "EXE")]
    pub python: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct ScaleFlags {
    /// What full marks are [default: 100, or in grade the gradebook's maximum]
    #[arg(long, value_name = "N", value_parser = maximum)]
    pub out_of: Option<Points>,
    /// Give a part another weight, such as wins=40
    #[arg(long, value_name = "PART=N", value_parser = weight)]
    pub weight: Vec<(Part, f64)>,
}

fn allowable(name: &str) -> Result<Rule, String> {
    let cause = match Rule::ALL.into_iter().find(|rule| rule.name() == name) {
        Some(rule) if rule.can_be_allowed() => return Ok(rule),
        Some(_) => "the other rules cannot be tried on code that breaks this one",
        None => "there is no such rule",
    };
    let allowable = Rule::ALL.into_iter().filter(|rule| rule.can_be_allowed());
    let names: Vec<_> = allowable.map(Rule::name).collect();
    Err(format!("{cause}. These can be allowed: {}", names.join(", ")))
}

fn maximum(text: &str) -> Result<Points, String> {
    match text.parse()? {
        Points::ZERO => Err("full marks must be more than 0".into()),
        points => Ok(points),
    }
}

fn weight(text: &str) -> Result<(Part, f64), String> {
    let (name, number) = text.split_once('=').ok_or("write it as in wins=40")?;
    let part = Part::ALL.into_iter().find(|part| part.name().eq_ignore_ascii_case(name.trim()));
    let parts = Part::ALL.map(Part::name).join(", ");
    let part = part.ok_or(format!("there is no such part. These are the parts: {parts}"))?;
    let weight = Points::read(number, Points::whole(1000));
    Ok((part, weight.map_err(|cause| format!("\"{number}\" {cause}"))?.into()))
}
