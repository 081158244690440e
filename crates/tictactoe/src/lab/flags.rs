//! The flags that the lab's commands share.

use std::path::PathBuf;

use clap::Args;
use ttt_lab::check::Rule;
use ttt_lab::grade::DownloadLayout;
use ttt_lab::score::{Part, Points, PointsError};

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

/// Why the value of one of the lab's flags is refused.
#[derive(Debug, thiserror::Error)]
pub enum BadValue {
    #[error("there is no such rule. These can be allowed: {}", allowable_names())]
    UnknownRule,
    #[error(
        "the other rules cannot be tried on code that breaks this one. These can be allowed: {}",
        allowable_names()
    )]
    RuleCannotBeAllowed,
    #[error("\"{0}\" {1}")]
    Number(String, PointsError),
    #[error("full marks must be more than 0")]
    ZeroMaximum,
    #[error("write it as in wins=40")]
    NoEqualsSign,
    #[error("there is no such part. These are the parts: {}", Part::ALL.map(Part::name).join(", "))]
    UnknownPart,
    #[error("there is no such layout. These are the layouts: {}", DownloadLayout::ALL.map(DownloadLayout::flag_value).join(", "))]
    UnknownLayout,
}

fn allowable_names() -> String {
    let allowable = Rule::ALL.into_iter().filter(|rule| rule.can_be_allowed());
    Vec::from_iter(allowable.map(Rule::name)).join(", ")
}

fn allowable(name: &str) -> Result<Rule, BadValue> {
    let rule =
        Rule::ALL.into_iter().find(|rule| rule.name() == name).ok_or(BadValue::UnknownRule)?;
    if rule.can_be_allowed() { Ok(rule) } else { Err(BadValue::RuleCannotBeAllowed) }
}

fn maximum(text: &str) -> Result<Points, BadValue> {
    match Points::read(text, Points::MAX).map_err(|cause| BadValue::Number(text.into(), cause))? {
        Points::ZERO => Err(BadValue::ZeroMaximum),
        points => Ok(points),
    }
}

fn weight(text: &str) -> Result<(Part, f64), BadValue> {
    let (name, number) = text.split_once('=').ok_or(BadValue::NoEqualsSign)?;
    let part = Part::ALL.into_iter().find(|part| part.name().eq_ignore_ascii_case(name.trim()));
    let part = part.ok_or(BadValue::UnknownPart)?;
    let max_weight = Points::whole(1000);
    let weight = Points::read(number, max_weight);
    Ok((part, weight.map_err(|cause| BadValue::Number(number.into(), cause))?.into()))
}

pub fn layout(name: &str) -> Result<DownloadLayout, BadValue> {
    let layout =
        DownloadLayout::ALL.into_iter().find(|it| it.flag_value().eq_ignore_ascii_case(name));
    layout.ok_or(BadValue::UnknownLayout)
}
