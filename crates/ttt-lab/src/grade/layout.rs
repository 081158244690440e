//! The ways in which a download can be laid out.

use strum::{IntoStaticStr, VariantArray};

/// Whose names a download has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Layout {
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
    Gradescope,
    #[strum(serialize = "ILIAS")]
    Ilias,
    Autolab,
    /// A folder, a zip or a file for each student.
    #[default]
    #[strum(serialize = "by hand")]
    ByHand,
    /// Those, in a folder or a zip for each section.
    #[strum(serialize = "sections")]
    Sections,
}

impl Layout {
    /// Every layout, in the manual's order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// As people write it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// As `--layout` has it.
    pub fn flag_value(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }
}
