//! The score's or the graph's part of what the page's scripts are given.

use serde::Serialize;
use ttt_match as source;

use crate::handles::Handles;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    tiles: Vec<Tile>,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tile {
    caption: String,
    count: u32,
    active: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graph {
    bars: Vec<Option<Bar>>,
    /// The handle that a press on each bar names.
    ids: Vec<usize>,
    cursor: Option<usize>,
    above: String,
    below: String,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bar {
    /// Who is ahead, from 100 for a win for X to -100. It is whole, so that the page needs no printer of fractions.
    lead: i8,
    proved: bool,
    mistake: bool,
}

impl Score {
    pub fn of(banner: &source::Banner) -> Option<Self> {
        let source::Banner::Score(score) = banner else { return None };
        let tile = |tile: &source::Tile| Tile {
            caption: tile.caption.clone(),
            count: tile.count,
            active: tile.active,
        };
        Some(Self { tiles: score.tiles.iter().map(tile).collect(), text: score.text.clone() })
    }
}

impl Graph {
    pub fn of(banner: &source::Banner, handles: &mut Handles) -> Option<Self> {
        let source::Banner::Graph(graph) = banner else { return None };
        let bar = |bar: source::Bar| Bar {
            lead: (100.0 * bar.lead) as i8,
            proved: bar.is_proved,
            mistake: bar.is_mistake,
        };
        Some(Self {
            bars: graph.bars.iter().map(|judged| judged.map(bar)).collect(),
            ids: (0..graph.bars.len()).map(|it| handles.of(source::Graph::target(it))).collect(),
            cursor: graph.cursor,
            above: graph.above.clone(),
            below: graph.below.clone(),
            text: graph.text.clone(),
        })
    }
}
