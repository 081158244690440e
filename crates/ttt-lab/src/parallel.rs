//! A parallel map that hands over its results in order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Does the `work` for each item on every core, and hands each result to `take` in the items' order.
/// It stops at the first error of `take`.
pub fn in_order<'a, Item: Sync, Done: Send, Error>(
    items: &'a [Item],
    work: impl Fn(&Item) -> Done + Sync,
    mut take: impl FnMut(&'a Item, Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let next_index = AtomicUsize::new(0);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        // `vec!` uses up the original sender, so `finished` ends when the last worker does.
        for sender in vec![sender; cores] {
            let (next_index, work) = (&next_index, &work);
            scope.spawn(move || {
                loop {
                    let index = next_index.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    let nobody_listens = sender.send((index, work(item))).is_err();
                    if nobody_listens {
                        break;
                    }
                }
            });
        }
        let mut waiting = BTreeMap::new();
        let mut next_to_take = 0;
        for (index, done) in finished {
            waiting.insert(index, done);
            while let Some(done) = waiting.remove(&next_to_take) {
                take(&items[next_to_take], done)?;
                next_to_take += 1;
            }
        }
        Ok(())
    })
}
