//! How much closer the font wants two letters to stand, from its glyph positioning (GPOS) table.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

pub struct Kerning {
    /// The font's kerning lookups. Each is a list of subtables, of which only the first that lists a pair counts.
    lookups: Vec<Vec<PairAdjustment<'static>>>,
}

impl Kerning {
    pub fn of(font: &'static [u8]) -> Option<Self> {
        let table = Face::parse(font, 0).ok()?.tables().gpos?;
        let feature = table.features.into_iter().find(|it| it.tag == Tag::from_bytes(b"kern"))?;
        let as_pairs = |subtable| match subtable {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        };
        let lookups = feature.lookup_indices.into_iter().filter_map(|it| table.lookups.get(it));
        let lookups = lookups.map(|it| it.subtables.into_iter().filter_map(as_pairs).collect());
        Some(Self { lookups: lookups.collect() })
    }

    /// Returns what to add to the first glyph's advance, in the font's units. Glyphs are given by their ids.
    pub fn between(&self, first: u16, second: u16) -> f32 {
        let (first, second) = (GlyphId(first), GlyphId(second));
        let adjustment = |pairs: &PairAdjustment<'_>| {
            let index = pairs.coverage().get(first)?;
            // Format 1 lists pairs of glyphs, and format 2 pairs of classes of glyphs. Both give a value per glyph.
            let (of_first, _) = match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(second)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    let (first_classes, second_classes) = classes;
                    matrix.get((first_classes.get(first), second_classes.get(second)))?
                }
            };
            Some(f32::from(of_first.x_advance))
        };
        self.lookups.iter().filter_map(|subtables| subtables.iter().find_map(adjustment)).sum()
    }
}
