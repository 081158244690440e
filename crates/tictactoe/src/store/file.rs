//! The state file: where it is, and what to do when it cannot be used.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use ttt_match::{LoadError, Saved, words};

pub struct StateFile {
    folder: PathBuf,
}

impl StateFile {
    /// The error is a message for the player.
    pub fn locate() -> Result<Self, String> {
        let places =
            etcetera::base_strategy::choose_native_strategy().map_err(words::cannot_save)?;
        Ok(Self {
            folder: places.state_dir().unwrap_or_else(|| places.data_dir()).join("tictactoe"),
        })
    }

    /// The saved match, or a fresh one and perhaps a notice. After an error, the file must be left alone.
    pub fn load(&self) -> Result<(Saved, Option<String>), String> {
        let unusable = |error| self.unusable(&error);
        let bytes = match self.read() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok((Saved::default(), None));
            }
            read => read.map_err(unusable)?,
        };
        Saved::take_up(&bytes, || Ok(self.set_aside().map_err(unusable)?.display().to_string()))
    }

    /// The error is a message for the player.
    pub fn write(&self, saved: &Saved) -> Result<(), String> {
        // A newer version may have been started since this one was.
        if self.read().is_ok_and(|bytes| Saved::from_json(&bytes) == Err(LoadError::Newer)) {
            return Err(words::newer_save());
        }
        self.replace(saved).map_err(|error| self.unusable(&error))
    }

    /// In one step, so that the file is whole whenever anyone looks.
    fn replace(&self, saved: &Saved) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // Through a link, if it is one: people keep such files among their dotfiles.
        let mut file = AtomicWriteFile::open(fs::canonicalize(self.path()).unwrap_or(self.path()))?;
        file.write_all(saved.to_json().as_bytes())?;
        file.commit()
    }

    fn path(&self) -> PathBuf {
        self.folder.join("state.json")
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        // Opening a named pipe would wait for ever.
        if !fs::metadata(self.path())?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        let mut bytes = Vec::new();
        File::open(self.path())?.take(Saved::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Gives the file a name that no earlier damaged file has.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.folder.join(Saved::damaged_name(number)));
        let free =
            names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        if self.path().is_symlink() {
            fs::copy(self.path(), &free)?;
            self.replace(&Saved::default())?;
        } else {
            fs::rename(self.path(), &free)?;
        }
        Ok(free)
    }

    fn unusable(&self, error: &io::Error) -> String {
        words::cannot_save(format!("{}: {error}", self.path().display()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use tempfile::TempDir;

    use super::*;

    fn holding(bytes: &[u8]) -> (TempDir, StateFile) {
        let folder = TempDir::new().unwrap();
        let file = StateFile { folder: folder.path().into() };
        fs::write(file.path(), bytes).unwrap();
        (folder, file)
    }

    fn sample() -> Vec<u8> {
        let fixture = include_bytes!("../../../ttt-match/tests/fixtures/state-v1.json");
        Saved::from_json(fixture).unwrap().to_json().into()
    }

    fn assert_fresh_with_old_bytes_kept(bytes: &[u8]) {
        let (_folder, file) = holding(bytes);
        let kept = file.folder.join("state.damaged-1.json");
        assert_eq!(file.load(), Ok((Saved::default(), Some(words::damaged_save(kept.display())))));
        assert_eq!(fs::read(kept).unwrap(), bytes);
        assert_eq!(file.load(), Ok((Saved::default(), None)));
    }

    #[test]
    fn every_truncation_is_set_aside() {
        let whole = sample();
        (0..whole.len()).for_each(|length| assert_fresh_with_old_bytes_kept(&whole[..length]));
    }

    #[test]
    fn a_file_over_the_limit_is_set_aside() {
        assert_fresh_with_old_bytes_kept(&[sample(), vec![b' '; Saved::MAX_BYTES]].concat());
    }

    #[test]
    fn a_second_damaged_file_does_not_replace_the_first() {
        let (_folder, file) = holding(b"first");
        file.load().unwrap();
        fs::write(file.path(), "second").unwrap();
        file.load().unwrap();
        let kept = [1, 2].map(|n| {
            fs::read_to_string(file.folder.join(format!("state.damaged-{n}.json"))).unwrap()
        });
        assert_eq!(kept, ["first", "second"]);
    }

    #[test]
    fn what_is_written_is_loaded() {
        let (_folder, file) = holding(b"");
        let saved = Saved::from_json(&sample()).unwrap();
        file.write(&saved).unwrap();
        assert_eq!(file.load(), Ok((saved, None)));
        assert_eq!(fs::read_dir(&file.folder).unwrap().count(), 1);
    }

    #[test]
    fn a_newer_file_is_never_written_over() {
        let (_folder, file) = holding(br#"{"version":2}"#);
        assert_eq!(file.write(&Saved::default()), Err(words::newer_save()));
        assert_eq!(fs::read(file.path()).unwrap(), br#"{"version":2}"#);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_a_link_through_damage() {
        let (_folder, file) = holding(b"damaged");
        fs::rename(file.path(), file.folder.join("elsewhere")).unwrap();
        std::os::unix::fs::symlink("elsewhere", file.path()).unwrap();
        file.load().unwrap();
        assert_eq!(fs::read(file.folder.join("state.damaged-1.json")).unwrap(), b"damaged");
        assert_eq!((file.path().is_symlink(), file.load()), (true, Ok((Saved::default(), None))));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn damage_is_set_aside(
            place: prop::sample::Index,
            lost in 0..40_usize,
            before: Vec<u8>,
            // No JSON text holds one of these, so the result is never valid by luck.
            flaw in 0..9_u8,
        ) {
            let mut bytes = sample();
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + lost), before.into_iter().chain([flaw]));
            assert_fresh_with_old_bytes_kept(&bytes);
        }

        #[test]
        fn a_changed_character_never_loses_the_old_bytes(place: prop::sample::Index, new in b' '..=b'~') {
            let mut bytes = sample();
            *place.get_mut(&mut bytes) = new;
            let (_folder, file) = holding(&bytes);
            let name = match file.load() {
                Ok((_, Some(_))) => "state.damaged-1.json",
                _ => "state.json",
            };
            prop_assert_eq!(fs::read(file.folder.join(name)).unwrap(), bytes);
        }
    }
}
