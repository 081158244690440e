use std::fs::File;
use std::io::BufReader;

use crate::in_repository;

/// The site is built without the painter, so it keeps copies. `examples/assets.rs` writes new ones.
#[test]
fn the_sites_icons_are_the_painters() {
    for side in [192, 512] {
        let file = File::open(in_repository(&format!("crates/ttt-web/site/icon-{side}.png")));
        let mut decoder = png::Decoder::new(BufReader::new(file.unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut kept = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut kept).unwrap();
        let painted = tictactoe::icon(side);
        // Another processor may round a few soft edges the other way.
        let different = kept.iter().zip(&painted).filter(|(a, b)| a.abs_diff(**b) > 2).count();
        assert!(kept.len() == painted.len() && different < usize::from(side), "{side}");
    }
}
