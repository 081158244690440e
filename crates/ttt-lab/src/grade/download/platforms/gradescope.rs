//! Gradescope: `submission_11/FILE`, and a metadata file that says who handed in each submission.

use std::io;

use yaml_rust2::{Yaml, YamlLoader};

use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::{Platform, is_number};
use crate::grade::download::submission::{Submission, UploadInfo};
use crate::grade::layout::DownloadLayout;

pub static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Gradescope,
    claims: |item| item.name == METADATA_FILE || is_submission(item),
    is_confirmed: |evidence| evidence.claimed.iter().any(|item| item.name == METADATA_FILE),
    submissions,
};

const METADATA_FILE: &str = "submission_metadata.yml";
const MAX_BYTES_OF_METADATA: u64 = 100 << 20;

fn is_submission(item: &Item) -> bool {
    item.name.strip_prefix("submission_").is_some_and(is_number)
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let metadata = read_metadata(items).map_err(Error::UnreadableMetadata)?;
    let mut submissions = Vec::new();
    for folder in items.iter().filter(|item| is_submission(item)) {
        let submitters = match metadata[folder.name.as_str()][":submitters"].as_vec() {
            Some(submitters) if !submitters.is_empty() => submitters,
            _ => return Err(Error::NoSubmitters(folder.name.clone())),
        };
        for submitter in submitters {
            let [name, student_number, email] =
                [":name", ":sid", ":email"].map(|key| text(&submitter[key]));
            let id = if student_number.is_empty() { &email } else { &student_number };
            let mut submission = Submission::new(DownloadLayout::Gradescope, &name, id);
            submission.who.aliases = vec![student_number, email];
            submission.add(folder, None, UploadInfo::default());
            submission.team = Some(folder.name.clone());
            submissions.push(submission);
        }
    }
    Ok(submissions)
}

fn read_metadata(items: &[&Item]) -> io::Result<Yaml> {
    let file = items.iter().find(|item| item.name == METADATA_FILE).and_then(|item| item.file());
    let text = file.ok_or(io::Error::other("it is not there"))?.text(MAX_BYTES_OF_METADATA)?;
    let mut documents = YamlLoader::load_from_str(&text).map_err(io::Error::other)?;
    documents.pop().ok_or(io::Error::other("it is empty"))
}

/// Returns a value as text, even if YAML has taken it for a number. A missing value gives an empty string.
fn text(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
