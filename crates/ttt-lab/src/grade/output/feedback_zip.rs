//! `feedback.zip`, which a platform hands out to the students.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::feedback;
use crate::grade::download::FeedbackAddress;
use crate::grade::file_name;
use crate::grade::results::{Results, StudentResult};

/// The files of the zip, and the students whom it cannot reach.
pub struct Delivery<'a> {
    /// The text of each file of feedback, with the address by which the platform knows whose it is.
    pub letters: Vec<(&'a FeedbackAddress, String)>,
    /// The students who have no address, or whose group's file lacks their own comment or work.
    pub unreached: Vec<&'a StudentResult<'a>>,
}

impl<'a> Delivery<'a> {
    pub fn plan(results: &'a Results) -> Self {
        let mut delivery = Self { letters: Vec::new(), unreached: Vec::new() };
        let mut by_address = BTreeMap::<_, Vec<_>>::new();
        let has_news = |it: &&StudentResult| {
            it.work.is_some() || it.score().is_some() || !it.comment().is_empty()
        };
        for result in results.students.iter().filter(has_news) {
            match &result.student.address {
                Some(address) => by_address.entry(address).or_default().push(result),
                None => delivery.unreached.push(result),
            }
        }
        for (address, readers) in by_address {
            delivery.add(address, &readers, results);
        }
        delivery
    }

    /// Adds the file for one address, which a group's members share. If they differ in work, score or comment, the file
    /// tells only of the group's work, since it must hold nothing that is meant for one member alone.
    fn add(
        &mut self,
        address: &'a FeedbackAddress,
        readers: &[&'a StudentResult],
        results: &Results,
    ) {
        let news =
            |it: &StudentResult<'a>| (it.work.map(|work| work.number), it.score(), it.comment());
        let first = readers[0];
        if readers.iter().all(|reader| news(reader) == news(first)) {
            let who = match first.work {
                Some(work) if readers.len() > 1 => &work.submission.who,
                _ => &first.student.who,
            };
            self.letters.push((address, feedback::for_student(first, who, results.scale)));
            return;
        }
        let mut works = readers.iter().filter_map(|reader| reader.work);
        let shared = works.find(|work| work.submission.address.as_ref() == Some(address));
        if let Some(work) = shared {
            self.letters.push((address, feedback::for_group(work)));
        }
        // A score of one's own does not count here, since the group's file points each member to their grade.
        let has_own_news = |reader: &&&StudentResult| {
            let has_shared_work = reader.work.map(|it| it.number) == shared.map(|it| it.number);
            !has_shared_work || !reader.comment().is_empty()
        };
        self.unreached.extend(readers.iter().filter(has_own_news));
    }

    pub fn zip(&self) -> io::Result<Vec<u8>> {
        let mut files = Vec::new();
        for (address, text) in &self.letters {
            files.push((address.file_name.clone(), in_form_of(&address.file_name, text)?));
        }
        zipped(&files)
    }
}

/// Turns feedback into the kind of file that `name` says: a zip, Python comments or plain text.
/// Canvas takes feedback only under the name of the student's own upload.
fn in_form_of(name: &str, text: &str) -> io::Result<Vec<u8>> {
    if file_name::is_zip(name) {
        zipped(&[("feedback.txt".into(), text.into())])
    } else if file_name::python_stem(name).is_some() {
        let comments = text.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n");
        Ok(comments.collect::<String>().into())
    } else {
        Ok(text.into())
    }
}

fn zipped(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
