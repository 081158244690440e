//! Gradescope: `submission_11/FILE`, and a list of who handed in each.

use std::io;

use yaml_rust2::{Yaml, YamlLoader};

use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::{Platform, is_number};
use crate::grade::download::submission::{Submission, UploadInfo};
use crate::grade::layout::DownloadLayout;

pub static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Gradescope,
    claims: |item| item.name == LIST || is_submission(item),
    is_confirmed: |evidence| evidence.claimed.iter().any(|item| item.name == LIST),
    submissions,
};

const LIST: &str = "submission_metadata.yml";
const MAX_BYTES_OF_THE_LIST: u64 = 100 << 20;

fn is_submission(item: &Item) -> bool {
    item.name.strip_prefix("submission_").is_some_and(is_number)
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let list = read_list(items).map_err(Error::UnreadableMetadata)?;
    let mut submissions = Vec::new();
    for folder in items.iter().filter(|item| is_submission(item)) {
        let submitters = match list[folder.name.as_str()][":submitters"].as_vec() {
            Some(submitters) if !submitters.is_empty() => submitters,
            _ => return Err(Error::NoSubmitters(folder.name.clone())),
        };
        for submitter in submitters {
            let [name, sid, email] = [":name", ":sid", ":email"].map(|key| text(&submitter[key]));
            let id = if sid.is_empty() { &email } else { &sid };
            let mut submission = Submission::new(DownloadLayout::Gradescope, &name, id);
            submission.who.aliases = vec![sid, email];
            submission.add(folder, None, UploadInfo::default());
            submission.team = Some(folder.name.clone());
            submissions.push(submission);
        }
    }
    Ok(submissions)
}

fn read_list(items: &[&Item]) -> io::Result<Yaml> {
    let list = items.iter().find(|item| item.name == LIST).and_then(|item| item.file());
    let text = list.ok_or(io::Error::other("it is not there"))?.text(MAX_BYTES_OF_THE_LIST)?;
    let mut documents = YamlLoader::load_from_str(&text).map_err(io::Error::other)?;
    documents.pop().ok_or(io::Error::other("it is empty"))
}

fn text(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
