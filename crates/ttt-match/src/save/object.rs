//! A JSON object whose fields stay as they were written until they are set. That is how whatever a
//! later release has added, at any level, survives our saves.

use std::fmt;

use serde::de::{DeserializeOwned, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// What is stored is not a match that could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

#[derive(Clone, Debug, Default)]
pub struct Object(Vec<(String, Box<RawValue>)>);

impl Object {
    pub fn parse(json: &str) -> Result<Self, Damaged> {
        serde_json::from_str(json).or(Err(Damaged))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("the names are strings")
    }

    pub fn has(&self, name: &str) -> bool {
        self.json_of(name).is_some()
    }

    /// Reads a field. Returns `None` for one that is missing or null.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Damaged> {
        match self.json_of(name) {
            None | Some("null") => Ok(None),
            Some(json) => serde_json::from_str(json).or(Err(Damaged)),
        }
    }

    pub fn get_or_default<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, Damaged> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        let value = to_raw_value(value).expect("the names are strings");
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.into(), value)),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name);
    }

    /// Returns a clone of the object in a field, to be changed and set again. It is empty if there is none to read.
    pub fn inner(&self, name: &str) -> Self {
        self.get_or_default(name).unwrap_or_default()
    }

    /// Does the same as `inner` for a field that holds a list of objects.
    pub fn inner_list(&self, name: &str) -> Vec<Self> {
        self.get_or_default(name).unwrap_or_default()
    }

    /// Returns a clone of the object in `list` whose field `name` is `number`, or a new object with only that field.
    pub fn find_or_new(list: &[Self], name: &str, number: u32) -> Self {
        let found = list.iter().find(|object| object.get_or_default(name) == Ok(number));
        let mut object = found.cloned().unwrap_or_default();
        object.set(name, &number);
        object
    }

    fn json_of(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.get())
    }
}

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

/// Reads an object. Unlike a map, this keeps the fields' order, and refuses a field that is given twice.
impl<'de> Visitor<'de> for Object {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry::<String, _>()? {
            if self.has(&name) {
                return Err(A::Error::custom("a field is given twice"));
            }
            self.0.push((name, value));
        }
        Ok(self)
    }
}
