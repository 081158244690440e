use std::fs::File;
use std::io::BufReader;

use crate::in_repository;

/// The site is built without the painter, so it keeps a copy. `examples/assets.rs` writes a new one.
#[test]
fn the_sites_icon_is_the_painters() {
    let file = File::open(in_repository("crates/ttt-web/site/icon-192.png"));
    let mut decoder = png::Decoder::new(BufReader::new(file.unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut kept = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut kept).unwrap();
    let painted = tictactoe::icon(192);
    // Another processor may round a few soft edges the other way.
    let different = kept.iter().zip(&painted).filter(|(a, b)| a.abs_diff(**b) > 2).count();
    assert!(kept.len() == painted.len() && different < 192);
}
