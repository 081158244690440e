//! Who someone is, as a download or a gradebook says.

use std::fmt;

#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: String,
    /// The id that the platform has given, or an empty string.
    pub id: String,
    /// Ids that are valid on every platform, such as an email address, a login or a student number.
    pub aliases: Vec<String>,
}

/// Writes the name with the id, since two students may have one name, and in blind marking all have the same.
impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id.as_str() {
            "" => write!(f, "{}", self.name),
            id => write!(f, "{} ({id})", self.name),
        }
    }
}

impl Identity {
    pub fn new(name: &str, id: &str) -> Self {
        Self { name: name.into(), id: id.into(), aliases: Vec::new() }
    }

    /// Reads a name with an id, such as `Alex Smith (9)`.
    pub fn with_id_in_brackets(text: &str) -> Option<Self> {
        let (name, id) = text.trim().strip_suffix(')')?.rsplit_once('(')?;
        Some(Self::new(name.trim(), id.trim()))
    }
}
