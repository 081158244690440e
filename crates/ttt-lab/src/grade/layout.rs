//! The ways in which a download can be laid out.

use strum::VariantArray;

/// Whose names a download has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[expect(missing_docs, reason = "the platforms' names say it all")]
pub enum Layout {
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
    Gradescope,
    Ilias,
    Autolab,
    /// A folder, a zip or a file for each student.
    ByHand,
    /// Those, in a folder or a zip for each section.
    Sections,
}

impl Layout {
    /// Every layout, in the manual's order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// As people write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Canvas => "Canvas",
            Self::Blackboard => "Blackboard",
            Self::Brightspace => "Brightspace",
            Self::Gradescope => "Gradescope",
            Self::Ilias => "ILIAS",
            Self::Autolab => "Autolab",
            Self::ByHand => "by hand",
            Self::Sections => "sections",
        }
    }

    /// As `--layout` has it.
    pub fn flag_value(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }
}
