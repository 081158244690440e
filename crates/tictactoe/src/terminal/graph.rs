//! A review's graph in characters: a row of bars that rise where X leads, a row of bars that hang where O leads, and
//! a row that marks the move in view (`^`) and the mistakes (`•`).

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_engine::Player;
use ttt_match::{Bar, Graph};

use super::ink::Ink;
use super::sheet::Sheet;

/// The bars above the axis, by height. The first is the bare axis.
const RISING: [&str; 4] = ["_", "▂", "▄", "█"];
/// The bars below the axis. They do not mirror `RISING`, since few block characters hang from the top of a cell.
const HANGING: [&str; 4] = [" ", "▔", "▀", "█"];

pub fn draw(sheet: &mut Sheet, graph: &Graph, ink: &Ink) {
    let labels = [&graph.above, &graph.below].map(|label| Span::styled(label, ink.quiet));
    let label_width = labels.iter().map(Span::width).max().unwrap_or(0) + 1;
    let room = usize::from(sheet.area().width).saturating_sub(label_width).max(1);
    // Where the moves do not fit, those around the one in view are shown.
    let count = graph.bars.len().min(room);
    let middle = graph.cursor.unwrap_or(graph.bars.len());
    let first = middle.saturating_sub(count / 2).min(graph.bars.len() - count);
    let slot_width = (room / count.max(1)).clamp(1, 2);
    let left = (room - count * slot_width) / 2;
    let top = sheet.add_rows(3).y;
    sheet.write(left as u16, top, &labels[0]);
    sheet.write(left as u16, top + 1, &labels[1]);
    for (slot, index) in (first..first + count).enumerate() {
        let (x, bar) = ((left + label_width + slot * slot_width) as u16, graph.bars[index]);
        sheet.controls.push((Rect::new(x, top, slot_width as u16, 3), Graph::target(index)));
        // A move that is still being analysed has no bar.
        if let Some(bar) = bar {
            let [above, below] = halves(bar);
            let style =
                if bar.is_proved { ink.of(bar.leader()) } else { ink.of(bar.leader()).dim() };
            let is_bare_axis = above == RISING[0];
            sheet.write(x, top, &Span::styled(above, if is_bare_axis { ink.quiet } else { style }));
            sheet.write(x, top + 1, &Span::styled(below, style));
        }
        if graph.cursor == Some(index) {
            sheet.write(x, top + 2, &Span::styled("^", Style::new().bold()));
        } else if bar.is_some_and(|bar| bar.is_mistake) {
            sheet.write(x, top + 2, &Span::raw("•"));
        }
    }
}

/// Returns a bar's characters above and below the axis. Only a proved win has a lead of 1, the full height.
fn halves(bar: Bar) -> [&'static str; 2] {
    let height = match bar.lead.abs() {
        1.0 => 3,
        0.4.. => 2,
        0.1.. => 1,
        _ => 0,
    };
    match bar.leader() {
        Player::X => [RISING[height], HANGING[0]],
        Player::O => [RISING[0], HANGING[height]],
    }
}
