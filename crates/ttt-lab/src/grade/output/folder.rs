//! The `--out` folder. Outputs are written as drafts and moved in at the end, so that it gets all of them or none.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use strum::{IntoStaticStr, VariantArray};

use crate::sandbox::Scratch;

/// A file or a folder that `grade` writes. Its name on disk is its serialised name.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Output {
    #[strum(serialize = "scores.csv")]
    Scores,
    #[strum(serialize = "gradebook.csv")]
    Gradebook,
    Submissions,
    #[strum(serialize = "marks.csv")]
    Marks,
    Feedback,
    #[strum(serialize = "feedback.zip")]
    FeedbackZip,
}

impl Output {
    /// The outputs which show that marks were written to a folder before. The other names prove nothing, since a
    /// teacher's own files may have them.
    const SIGNS_OF_MARKS: [Self; 3] = [Self::Marks, Self::Feedback, Self::FeedbackZip];

    fn name(self) -> &'static str {
        self.into()
    }
}

/// Why the marks cannot be written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} already holds {1}, which is left as it is. Give another --out folder.")]
    HoldsMarks(PathBuf, &'static str),
    #[error("{0} is inside the download, which is never changed. Give another --out folder.")]
    InsideDownload(PathBuf),
    #[error("cannot write in {0}: {1}")]
    UnwritableFolder(PathBuf, io::Error),
    #[error("cannot write {0}: {1}. No marks were written.")]
    CannotWrite(PathBuf, io::Error),
}

pub struct Folder {
    path: PathBuf,
    /// Where the outputs are written first. It lies inside `path`, so that moving them needs no copying.
    drafts: Scratch,
}

/// The path of each output that was written.
pub struct OutputPaths(pub Vec<(Output, PathBuf)>);

impl OutputPaths {
    pub fn path_of(&self, wanted: Output) -> Option<&Path> {
        self.0.iter().find(|(output, _)| *output == wanted).map(|(_, path)| path.as_path())
    }
}

impl Folder {
    /// Finds out now whether the marks can be written, and not after the whole class has been checked.
    pub fn prepare(path: &Path, downloads: &[PathBuf]) -> Result<Self, Error> {
        let mut signs = Output::SIGNS_OF_MARKS.into_iter().map(Output::name);
        if let Some(name) = signs.find(|name| is_taken(&path.join(name))) {
            return Err(Error::HoldsMarks(path.into(), name));
        }
        if downloads.iter().any(|download| lies_inside(path, download)) {
            return Err(Error::InsideDownload(path.into()));
        }
        let made = || {
            fs::create_dir_all(path)?;
            let drafts = Scratch::new(path, ".unfinished-")?;
            fs::create_dir(drafts.path().join(Output::Submissions.name()))?;
            io::Result::Ok(Self { path: path.into(), drafts })
        };
        made().map_err(|error| Error::UnwritableFolder(path.into(), error))
    }

    pub fn draft_of(&self, output: Output) -> PathBuf {
        self.drafts.path().join(output.name())
    }

    pub fn write(
        &self,
        output: Output,
        writer: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), Error> {
        writer(&self.draft_of(output)).map_err(|error| self.cannot_write(output, error))
    }

    /// Moves the drafts that were written into the folder.
    pub fn finish(&self) -> Result<OutputPaths, Error> {
        let mut written = Vec::new();
        for &output in Output::VARIANTS.iter().filter(|&&it| self.draft_of(it).exists()) {
            let target = self.free_path(output);
            if let Err(error) = fs::rename(self.draft_of(output), &target) {
                for (moved, target) in written {
                    // The earlier moves are undone. If that fails too, nothing more can be done.
                    let _ = fs::rename(target, self.draft_of(moved));
                }
                return Err(self.cannot_write(output, error));
            }
            written.push((output, target));
        }
        Ok(OutputPaths(written))
    }

    /// Returns a path that is not taken, since the teacher's own `gradebook.csv` or `submissions` may be there.
    fn free_path(&self, output: Output) -> PathBuf {
        let name = output.name();
        let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
        let (mut target, mut number) = (self.path.join(name), 1);
        while is_taken(&target) {
            number += 1;
            target = self.path.join(format!("{stem}-{number}{ending}"));
        }
        target
    }

    fn cannot_write(&self, output: Output, error: io::Error) -> Error {
        Error::CannotWrite(self.path.join(output.name()), error)
    }
}

/// Tells whether anything has this path. Unlike `exists`, it counts a broken link.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Tells whether a path, which need not exist yet, lies inside a folder.
fn lies_inside(path: &Path, folder: &Path) -> bool {
    // Each component is resolved in turn, since a `..` may follow a folder that is still to be made.
    let mut resolved = PathBuf::new();
    for component in std::path::absolute(path).unwrap_or_default().components() {
        if component == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(component);
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    folder.canonicalize().is_ok_and(|folder| resolved.starts_with(folder))
}
