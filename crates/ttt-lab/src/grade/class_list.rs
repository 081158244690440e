//! Everyone in the class, and the one place where a name or an id is matched to a person.
//!
//! An id is tried first, then the name exactly as listed, and last a loose match, which ignores accents, punctuation
//! and word order. A match must fit exactly one student or group in the whole class.

use std::collections::HashMap;

use super::identity::Identity;
use super::layout::DownloadLayout;
use super::name;
use crate::text::listed;

const MAX_WORDS_IN_A_NAME: usize = 6;
const MAX_NAMES_IN_AN_ERROR: usize = 5;

/// A student's index, in the order in which the students were added to the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StudentNumber(pub usize);

/// A student or a group.
#[derive(Debug)]
pub struct Party {
    pub who: Identity,
    pub members: Vec<StudentNumber>,
    /// The platform that issued the id, which means nothing on another. It is `None` for a party without an id.
    issuer: Option<DownloadLayout>,
}

/// What a match rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Id,
    /// The id fits, but the name given with it is not that of the id's owner.
    IdAgainstName,
    Name,
    LooseName,
}

#[derive(Debug)]
pub struct Found<'a> {
    pub party: &'a Party,
    pub basis: Basis,
}

/// A name or an id fits more than one student or group. The error lists them.
#[derive(Debug, thiserror::Error)]
#[error("could be any of {}", listed(.0, MAX_NAMES_IN_AN_ERROR))]
pub struct Ambiguity(Vec<String>);

/// The result of a search. It is `Ok(None)` where nobody fits.
pub type Lookup<'a> = Result<Option<Found<'a>>, Ambiguity>;

/// What a party is looked up by. `Exact`, `Loose` and `Joined` hold the forms of a name that `name.rs` makes.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    Alias(String),
    Exact(String),
    Loose(String),
    Joined(String),
    GroupInDownload(String),
}

#[derive(Default)]
pub struct ClassList {
    parties: Vec<Party>,
    /// For each key, the indices of the parties that have it.
    index: HashMap<Key, Vec<usize>>,
}

impl ClassList {
    pub fn add_student(&mut self, number: StudentNumber, who: &Identity, issuer: DownloadLayout) {
        let mut keys = name_keys(&who.name);
        keys.push(Key::Id(who.id.to_lowercase()));
        keys.extend(who.aliases.iter().map(|alias| Key::Alias(alias.to_lowercase())));
        let issuer = (!who.id.is_empty()).then_some(issuer);
        self.add(Party { who: who.clone(), members: vec![number], issuer }, keys);
    }

    /// Adds a group. `in_download` is its name as a download spells it, which may lack some punctuation.
    pub fn add_group(&mut self, group: &str, in_download: &str, members: Vec<StudentNumber>) {
        let mut keys = name_keys(group);
        keys.push(Key::GroupInDownload(name::exact_form(in_download)));
        self.add(Party { who: Identity::new(group, ""), members, issuer: None }, keys);
    }

    fn add(&mut self, party: Party, keys: Vec<Key>) {
        for key in keys {
            self.index.entry(key).or_default().push(self.parties.len());
        }
        self.parties.push(party);
    }

    /// Finds whom a teacher means by a name, an id, an email address, a group, or `Name (id)`.
    pub fn find(&self, text: &str) -> Lookup<'_> {
        if let Some(found) = self.find_as_written(text)? {
            return Ok(Some(found));
        }
        // The second try is without any remark, and without words such as `Lab 1`.
        let bare = match Identity::with_id_in_brackets(text) {
            // Brackets with a digit hold the id of someone outside the class. Others, as in `(late)`, are a remark.
            Some(written) if name::has_digit(&written.id) => return Ok(None),
            Some(written) => name::without_lab_words(&written.name),
            None => name::without_lab_words(text),
        };
        if bare == text {
            return Ok(None);
        }
        let found = self.find_as_written(&bare)?;
        Ok(found.map(|found| Found { basis: Basis::LooseName, ..found }))
    }

    fn find_as_written(&self, text: &str) -> Lookup<'_> {
        // Without a platform, an id comes from a folder's or a file's name, so it counts only in `Name (id)`.
        let owners = self.owners(text).filter(|party| party.issuer != Some(DownloadLayout::ByHand));
        if let Some(found) = sole_match(owners, Basis::Id)? {
            return Ok(Some(found));
        }
        if let Some(written) = Identity::with_id_in_brackets(text)
            && let Some(found) = self.find_name_with_id(&written)?
        {
            return Ok(Some(found));
        }
        self.find_name(text, |_| true)
    }

    /// Finds whom `Name (id)` means. It is an error if the name is someone else's, or shares no word with the id's
    /// owner, since the `(2)` in `Ann Lee (2)` may be only a browser's number for a duplicate file.
    fn find_name_with_id(&self, written: &Identity) -> Lookup<'_> {
        let is_named = |party: &&Party| name::are_alike(&party.who.name, &written.name);
        if let Some(found) = sole_match(self.owners(&written.id).filter(is_named), Basis::Id)? {
            return Ok(Some(found));
        }
        let Some(owner) = sole_match(self.owners(&written.id), Basis::IdAgainstName)? else {
            return Ok(None);
        };
        let owners_words = name::personal_words(&owner.party.who.name);
        let words = name::personal_words(&written.name);
        let is_unrelated = !words.is_empty() && !words.iter().any(|it| owners_words.contains(it));
        let mut rivals = match self.find_name(&written.name, |_| true) {
            Ok(None) if !is_unrelated => return Ok(Some(owner)),
            Ok(None) => vec![written.name.clone()],
            Ok(Some(named)) => vec![named.party.who.to_string()],
            Err(Ambiguity(named)) => named,
        };
        rivals.insert(0, owner.party.who.to_string());
        Err(Ambiguity(rivals))
    }

    /// Finds someone whom a platform names. A person with another id from that platform never fits.
    pub fn find_from(&self, platform: DownloadLayout, who: &Identity) -> Lookup<'_> {
        if let Some(found) = sole_match(self.with_id_from(platform, &who.id), Basis::Id)? {
            return Ok(Some(found));
        }
        let aliases = who.aliases.iter().filter(|alias| !alias.is_empty());
        let owners = aliases.flat_map(|alias| self.with_key(Key::Alias(alias.to_lowercase())));
        if let Some(found) = sole_match(owners, Basis::Id)? {
            return Ok(Some(found));
        }
        self.find_name(&who.name, |party| party.issuer != Some(platform))
    }

    /// Finds a group by the name that a download gives it.
    pub fn find_group(&self, folder_name: &str) -> Lookup<'_> {
        let groups = self.with_key(Key::GroupInDownload(name::exact_form(folder_name)));
        Ok(sole_match(groups, Basis::Name)?.map(|found| {
            let is_exact = name::exact_form(&found.party.who.name) == name::exact_form(folder_name);
            if is_exact { found } else { Found { basis: Basis::LooseName, ..found } }
        }))
    }

    pub fn with_id_from(&self, platform: DownloadLayout, id: &str) -> impl Iterator<Item = &Party> {
        self.with_key(Key::Id(id.to_lowercase()))
            .filter(move |party| party.issuer == Some(platform))
    }

    /// Splits a line into names, and lists the students who have each. A word that is in no name gives an empty list.
    /// The longest name wins, so that `Mary Ann Lee` does not also name `Ann Lee`.
    pub fn names_in(&self, line: &str) -> Vec<Vec<StudentNumber>> {
        let is_between_words = |c: char| c.is_whitespace() || ",;:&/+()".contains(c);
        let words: Vec<_> = line.split(is_between_words).filter(|it| !it.is_empty()).collect();
        let (mut names, mut rest) = (Vec::new(), &words[..]);
        while !rest.is_empty() {
            let longest = (1..=MAX_WORDS_IN_A_NAME.min(rest.len())).rev().find_map(|length| {
                let text = rest[..length].join(" ");
                let (students, _) = self.with_name(&text, |party| party.members.len() == 1);
                // Words such as `Lab 1` are not a name here, even if a student or a group is listed under them.
                let is_name = !students.is_empty() && !name::personal_words(&text).is_empty();
                is_name.then_some((length, students))
            });
            let (length, students) = longest.unwrap_or((1, Vec::new()));
            names.push(students.iter().map(|party| party.members[0]).collect());
            rest = &rest[length..];
        }
        names
    }

    /// Lists the parties that a name may mean, of those that `may_be` accepts, and says if the match is exact or loose.
    fn with_name(&self, text: &str, may_be: impl Fn(&Party) -> bool) -> (Vec<&Party>, Basis) {
        let exact = self.with_key(Key::Exact(name::exact_form(text)));
        let exact: Vec<_> = exact.filter(|party| may_be(party)).collect();
        if !exact.is_empty() {
            return (exact, Basis::Name);
        }
        // Two joined forms are never compared, since `Ann Alee` would then be `Anna Lee`.
        let mut keys: Vec<_> = name::joined_forms(text).into_iter().map(Key::Loose).collect();
        for form in name::loose_forms(text) {
            keys.extend([Key::Loose(form.clone()), Key::Joined(form)]);
        }
        let loose = keys.into_iter().flat_map(|key| self.with_key(key));
        (loose.filter(|party| may_be(party)).collect(), Basis::LooseName)
    }

    fn find_name(&self, text: &str, may_be: impl Fn(&Party) -> bool) -> Lookup<'_> {
        let (parties, basis) = self.with_name(text, may_be);
        sole_match(parties.into_iter(), basis)
    }

    /// Lists the parties with this id or alias, from any platform. An empty id is nobody's.
    fn owners(&self, id: &str) -> impl Iterator<Item = &Party> {
        let id = id.trim().to_lowercase();
        let keys = if id.is_empty() { vec![] } else { vec![Key::Id(id.clone()), Key::Alias(id)] };
        keys.into_iter().flat_map(|key| self.with_key(key))
    }

    fn with_key(&self, key: Key) -> impl Iterator<Item = &Party> {
        self.index.get(&key).into_iter().flatten().map(|&index| &self.parties[index])
    }
}

fn name_keys(name: &str) -> Vec<Key> {
    let mut keys = vec![Key::Exact(name::exact_form(name))];
    keys.extend(name::loose_forms(name).into_iter().map(Key::Loose));
    keys.extend(name::joined_forms(name).into_iter().map(Key::Joined));
    keys
}

/// Returns the one party that fits, or an error if several do. Parties with the same members count as one.
fn sole_match<'a>(parties: impl Iterator<Item = &'a Party>, basis: Basis) -> Lookup<'a> {
    let mut parties: Vec<_> = parties.collect();
    parties.sort_by_key(|party| &party.members);
    parties.dedup_by_key(|party| &party.members);
    match parties[..] {
        [] => Ok(None),
        [party] => Ok(Some(Found { party, basis })),
        _ => Err(Ambiguity(parties.iter().map(|party| party.who.to_string()).collect())),
    }
}
