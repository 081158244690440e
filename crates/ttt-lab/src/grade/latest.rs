//! Of a student's submissions in several downloads, the last counts.

use std::path::{Path, PathBuf};

use super::download::{Download, Layout};
use super::identity::are_one_name;
use super::submission::{Batch, Submission};
use crate::text::{listed, printable};

#[derive(Default)]
pub struct Latest {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    pub notes: Notes,
    batches: usize,
}

/// What came to light while the downloads were sorted, as lines for the teacher.
#[derive(Default)]
pub struct Notes {
    /// Each layout in each download, with its number of students.
    pub layouts: Vec<String>,
    /// The paths that belong to no student.
    pub strays: Vec<String>,
    /// Whose earlier work was replaced.
    pub replaced: Vec<String>,
}

impl Latest {
    pub fn of(downloads: &[PathBuf], chosen: Option<Layout>) -> Result<Self, String> {
        let mut latest = Self::default();
        for path in downloads {
            let download = Download::read(path, chosen)?;
            latest.notes.strays.extend(download.strays);
            for section in download.sections {
                let mut whereabouts = path.clone();
                whereabouts.extend(section.folders);
                latest.add(section.submissions, &whereabouts)?;
            }
        }
        if let Some(layout) = chosen.filter(|it| !matches!(it, Layout::ByHand | Layout::Sections))
            && !latest.submissions.iter().any(|submission| submission.layout == layout)
        {
            let platform = layout.name();
            return Err(format!(
                "nothing is named as {platform} would name it. Leave out --layout."
            ));
        }
        latest.submissions.sort_by_cached_key(|submission| submission.who.name.to_lowercase());
        Ok(latest)
    }

    fn add(&mut self, batch: Vec<Submission>, download: &Path) -> Result<(), String> {
        let layout = batch.first().map_or(Layout::ByHand, |first| first.layout).name();
        let students = if batch.len() == 1 { "student" } else { "students" };
        let line = format!("{}: {} {students} ({layout})", download.display(), batch.len());
        self.notes.layouts.push(printable(&line));
        self.batches += 1;
        let mut newcomers = Vec::new();
        for mut later in batch {
            later.batch = Batch(self.batches);
            let Some(place) = self.place_of_earlier(&later, download)? else {
                newcomers.push(later);
                continue;
            };
            let earlier = &mut self.submissions[place];
            let name = earlier.who.name_and_id();
            if earlier.batch == later.batch {
                return Err(format!(
                    "{} has two submissions that seem to be {name}'s. Leave one out.",
                    download.display()
                ));
            }
            self.notes.replaced.push(format!("{name}, from {}", download.display()));
            replace(earlier, later);
        }
        self.submissions.extend(newcomers);
        Ok(())
    }

    fn place_of_earlier(
        &self,
        later: &Submission,
        download: &Path,
    ) -> Result<Option<usize>, String> {
        let has_same_kind_of_id = |earlier: &Submission| {
            earlier.layout == later.layout && !earlier.who.id.is_empty() && !later.who.id.is_empty()
        };
        let all = self.submissions.iter().enumerate();
        let (by_id, mut by_name): (Vec<_>, Vec<_>) =
            all.partition(|(_, it)| has_same_kind_of_id(it));
        // Moodle numbers groups and students alike, so an id alone is not enough.
        let same = by_id.iter().find(|(_, earlier)| {
            earlier.who.id == later.who.id
                && (earlier.who.name == later.who.name
                    || are_one_name(&earlier.who.name, &later.who.name))
        });
        if let Some(&(place, _)) = same {
            return Ok(Some(place));
        }
        if later.layout == Layout::ByHand {
            // `student1` and `student2` have the same alias.
            by_name.retain(|(_, earlier)| {
                earlier.layout != Layout::ByHand || are_one_name(&earlier.who.name, &later.who.name)
            });
        }
        match &later.who.namesakes(&by_name, |(_, earlier)| &earlier.who)[..] {
            [] => Ok(None),
            [(place, _)] => Ok(Some(*place)),
            several => Err(format!(
                "it cannot be told which student {} in {} is: {}. Rename it as one of those.",
                later.who.name,
                download.display(),
                listed(several.iter().map(|(_, earlier)| earlier.who.name_and_id()), 5)
            )),
        }
    }
}

/// A file that was named by hand keeps what the platform had told of its student.
fn replace(earlier: &mut Submission, mut later: Submission) {
    if later.layout == Layout::ByHand {
        later.who = earlier.who.clone();
        later.layout = earlier.layout;
        later.moodle_prefix = earlier.moodle_prefix.take();
    }
    later.remarks.push("It replaces an earlier submission.".into());
    *earlier = later;
}
