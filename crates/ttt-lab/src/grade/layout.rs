//! The ways in which a download can be laid out.

use strum::{IntoStaticStr, VariantArray};

/// How the files in a download are named and arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum DownloadLayout {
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
    /// A folder or a zip for each section of the class, which holds its students' work as in `ByHand`.
    #[strum(serialize = "sections")]
    Sections,
}

impl DownloadLayout {
    /// Every layout, in the manual's order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// Returns the layout's name as people write it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns the layout's name for `--layout`.
    pub fn flag_value(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }
}
