//! Who has worked with whom, and whose code is the same as whose.

use std::collections::{BTreeSet, HashMap};

use super::class_list::{ClassList, StudentNumber};
use super::marking::Digest;
use super::name;
use super::results::{Results, Standing};

const MOST_WORDS_IN_A_NAME: usize = 6;

pub struct Classmates<'a> {
    standings: &'a [Standing<'a>],
    /// Each student's place among the standings.
    places: HashMap<StudentNumber, usize>,
    /// Those whom each student's opening comment names.
    named_by: HashMap<StudentNumber, BTreeSet<StudentNumber>>,
    by_code: HashMap<Digest, Vec<&'a Standing<'a>>>,
}

impl<'a> Classmates<'a> {
    pub fn new(results: &'a Results) -> Self {
        let standings = &results.standings;
        let (mut places, mut named_by) = (HashMap::new(), HashMap::new());
        let mut by_code = HashMap::<_, Vec<_>>::new();
        for (place, standing) in standings.iter().enumerate() {
            places.insert(standing.number, place);
            named_by.insert(standing.number, named_in_header(standing, results.class));
            if let Some(code) = standing.checked().and_then(|checked| checked.code) {
                by_code.entry(code).or_default().push(standing);
            }
        }
        Self { standings, places, named_by, by_code }
    }

    /// Those whom the student names, in the order of their names.
    pub fn partners(&self, own: &Standing) -> Vec<&'a Standing<'a>> {
        let places: BTreeSet<_> =
            self.named_by[&own.number].iter().map(|it| self.places[it]).collect();
        places.into_iter().map(|place| &self.standings[place]).collect()
    }

    /// Those who have the same code, where nothing shows that the two worked together.
    pub fn similar_to(&self, own: &Standing) -> Vec<&'a Standing<'a>> {
        let Some(code) = own.checked().and_then(|checked| checked.code) else { return Vec::new() };
        self.by_code[&code].iter().copied().filter(|other| !self.are_partners(own, other)).collect()
    }

    /// Naming has to go both ways, since a copy can name its source.
    fn are_partners(&self, one: &Standing, other: &Standing) -> bool {
        let Some((ones, others)) = one.work.zip(other.work) else { return false };
        let team = &ones.submission.team;
        let names =
            |from: &Standing, to: &Standing| self.named_by[&from.number].contains(&to.number);
        ones.number == others.number
            || (team.is_some() && *team == others.submission.team)
            || (names(one, other) && names(other, one))
    }
}

/// The longest name wins at each place, so that `Mary Ann Lee` does not also name `Ann Lee`.
fn named_in_header(own: &Standing, class: &ClassList) -> BTreeSet<StudentNumber> {
    let mut named = BTreeSet::new();
    for line in own.checked().map_or(&[][..], |checked| &checked.header.own_lines) {
        let is_between_words = |c: char| c.is_whitespace() || ",;:&/+()".contains(c);
        let words: Vec<_> = line.split(is_between_words).filter(|it| !it.is_empty()).collect();
        let mut rest = &words[..];
        while !rest.is_empty() {
            let mut lengths = (1..=MOST_WORDS_IN_A_NAME.min(rest.len())).rev();
            let found =
                lengths.find_map(|length| Some((length, students_called(&rest[..length], class)?)));
            let (length, students) = found.unwrap_or((1, Vec::new()));
            named.extend(students);
            rest = &rest[length..];
        }
    }
    named.remove(&own.number);
    named
}

/// `None` for nobody, and for words such as `Lab 1`, which a comment has for other reasons.
fn students_called(words: &[&str], class: &ClassList) -> Option<Vec<StudentNumber>> {
    let text = words.join(" ");
    let (parties, _) = class.called(&text, |party| party.members.len() == 1);
    let is_somebody = !parties.is_empty() && !name::personal_words(&text).is_empty();
    is_somebody.then(|| parties.iter().map(|party| party.members[0]).collect())
}
