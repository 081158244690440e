use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::Roster;
use crate::grade::download::{Submission, moodle};
use crate::grade::gradebook::{self, Gradebook};
use crate::grade::layout::DownloadLayout;

const NEAR_NAMESAKES: [&str; 16] = [
    "Alex Smith",
    "Alex Smith",
    "Wei Li",
    "Li Wei",
    "Tom Lee",
    "Tom B Lee",
    "Ann Alee",
    "Anna Lee",
    "Thúy Trần",
    "Thủy Trần",
    "राम शर्मा",
    "रीमा शर्मा",
    "Seán O'Brien",
    "Seán O Brien",
    "Mary-Jo Ng",
    "Mary Jo-Ng",
];

/// How a teacher names a late file.
#[derive(Clone, Copy, Debug)]
enum Naming {
    WithId,
    AsListed,
    Capitals,
    LastFirst,
    Underscores,
    Joined,
}

impl Naming {
    fn write(self, name: &str, id: usize) -> String {
        let (first, last) = name.rsplit_once(' ').unwrap();
        match self {
            Self::WithId => format!("{name} ({id})"),
            Self::AsListed => name.into(),
            Self::Capitals => name.to_uppercase(),
            Self::LastFirst => format!("{last}, {first}"),
            Self::Underscores => format!("{}_lab1", name.replace(' ', "_")),
            Self::Joined => format!("{last}{}", first.replace(' ', "")).to_lowercase(),
        }
    }
}

fn naming() -> impl Strategy<Value = Naming> {
    use Naming::*;
    select(vec![WithId, AsListed, Capitals, LastFirst, Underscores, Joined])
}

fn worksheet(class: &[&str]) -> Gradebook {
    let mut text = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n".to_owned();
    for (id, name) in class.iter().enumerate() {
        text += &format!("Participant {id},{name},,20,-\n");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    gradebook::read(file.path(), None, &mut Vec::new()).unwrap()
}

/// Makes a submission whose path is its true author's id.
fn work(layout: DownloadLayout, name: &str, id: &str, author: usize) -> Submission {
    Submission { path: author.to_string(), ..Submission::new(layout, name, id) }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn work_goes_to_its_author_or_is_refused(
        class in prop::sample::subsequence(NEAR_NAMESAKES.to_vec(), 2..=16).prop_shuffle(),
        is_on_time in prop::collection::vec(any::<bool>(), 16),
        late in prop::collection::vec((any::<Index>(), naming()), 1..5),
    ) {
        let mut roster = Roster::of(&worksheet(&class));
        let on_time = class.iter().enumerate().filter(|&(id, _)| is_on_time[id]);
        let on_time = on_time.map(|(id, name)| {
            work(DownloadLayout::Moodle, &moodle::as_in_download(name), &id.to_string(), id)
        });
        roster.add(on_time.collect()).unwrap();
        for (author, naming) in late {
            let id = author.index(class.len());
            let added = roster.add(vec![work(DownloadLayout::ByHand, &naming.write(class[id], id), "", id)]);
            let has_namesake = class.iter().filter(|name| **name == class[id]).count() > 1;
            match (added.map_err(|error| error.to_string()), naming) {
                (Ok(()), _) => {}
                (Err(refusal), Naming::WithId) => prop_assert!(false, "{refusal}"),
                (Err(refusal), Naming::AsListed | Naming::Capitals | Naming::LastFirst) => {
                    prop_assert!(has_namesake, "{refusal}");
                }
                (Err(refusal), _) => prop_assert!(refusal.contains(class[id]), "{refusal}"),
            }
        }
        prop_assert_eq!(roster.students.len(), class.len());
        for student in &roster.students {
            if let Some(number) = student.submission {
                prop_assert_eq!(&roster.submissions[number.0].path, &student.who.id);
            }
        }
    }
}
