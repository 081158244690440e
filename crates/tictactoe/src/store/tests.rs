//! The real file under a real controller.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;
use ttt_match::save::MAX_BYTES;
use ttt_match::{Command, Controller, Input, Setup};

use super::{SaveThread, StateFile};

const SAMPLE: &[u8] = include_bytes!("../../../ttt-match/tests/fixtures/state-v2.json");

struct Folder(TempDir);

impl Folder {
    fn holding(bytes: &[u8]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path("state.json"), bytes).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Starts, plays some squares and quits. Gives the score and the warnings.
    fn run(&self, digits: &str) -> (String, Vec<String>) {
        let runner = SaveThread::new(StateFile::in_folder(self.0.path()), || {});
        let entropy = fastrand::u64(..);
        let mut game = Controller::new(Setup {
            save_runner: Some(Box::new(runner)),
            entropy,
            ..Setup::default()
        });
        for digit in digits.split_whitespace() {
            game.input(
                Input::Command(Command::Play(
                    digit.parse::<ttt_engine::Location>().unwrap().into(),
                )),
                Duration::ZERO,
            );
        }
        game.flush(Duration::ZERO);
        let ttt_match::Banner::Score(score) = &game.view().game().unwrap().banner else { panic!() };
        (score.text.clone(), game.take_warnings())
    }
}

fn assert_fresh_with_old_bytes_kept(bytes: &[u8]) {
    let folder = Folder::holding(bytes);
    let (kept, (score, warnings)) = (folder.path("state.damaged-1.json"), folder.run(""));
    assert_eq!((score.as_str(), warnings.len()), ("X 0, O 0, draws 0", 1));
    assert!(warnings[0].ends_with(kept.to_str().unwrap()));
    assert_eq!(fs::read(kept).unwrap(), bytes);
    assert_eq!(folder.run(""), (score, vec![]));
}

#[test]
fn a_truncated_file_is_set_aside() {
    let lengths = (0..SAMPLE.trim_ascii_end().len()).step_by(7);
    lengths.for_each(|length| assert_fresh_with_old_bytes_kept(&SAMPLE[..length]));
}

#[test]
fn a_file_over_the_limit_is_set_aside() {
    assert_fresh_with_old_bytes_kept(&[SAMPLE, &vec![b' '; MAX_BYTES]].concat());
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let folder = Folder::holding(b"first");
    folder.run("");
    fs::write(folder.path("state.json"), "second").unwrap();
    folder.run("");
    let kept = |n| fs::read_to_string(folder.path(&format!("state.damaged-{n}.json"))).unwrap();
    assert_eq!([1, 2].map(kept), ["first", "second"]);
}

#[test]
fn a_start_removes_what_killed_copies_left_and_nothing_else() {
    let folder = Folder::holding(SAMPLE);
    for name in [".state.json.saving", ".state.json.swp", "notes"] {
        fs::write(folder.path(name), "half").unwrap();
    }
    folder.run("");
    assert_eq!(folder.names(), [".state.json.swp", "notes", "state.json", "state.lock"]);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_whether_its_target_is_damaged_or_gone() {
    for gone in [false, true] {
        let folder = Folder::holding(b"damaged");
        fs::rename(folder.path("state.json"), folder.path("elsewhere")).unwrap();
        std::os::unix::fs::symlink("elsewhere", folder.path("between")).unwrap();
        std::os::unix::fs::symlink("between", folder.path("state.json")).unwrap();
        if gone {
            fs::remove_file(folder.path("elsewhere")).unwrap();
        }
        folder.run("1 4 2 5 3");
        assert!(folder.path("state.json").is_symlink() && folder.path("between").is_symlink());
        assert_eq!(folder.run(""), ("X 1, O 0, draws 0".into(), vec![]));
        assert_eq!(folder.path("state.damaged-1.json").exists(), !gone);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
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
        let mut bytes = SAMPLE.to_vec();
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + lost), before.into_iter().chain([flaw]));
        assert_fresh_with_old_bytes_kept(&bytes);
    }

    #[test]
    fn a_changed_character_never_loses_the_old_bytes(place: prop::sample::Index, new in b' '..=b'~') {
        let mut bytes = SAMPLE.to_vec();
        *place.get_mut(&mut bytes) = new;
        let folder = Folder::holding(&bytes);
        folder.run("");
        let kept = fs::read(folder.path("state.damaged-1.json"));
        prop_assert_eq!(kept.or_else(|_| fs::read(folder.path("state.json"))).unwrap(), bytes);
    }
}
