//! Work on every core, with the results in order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Stops at the first error of `take`.
pub fn in_order<'a, Item: Sync, Done: Send, Error>(
    items: &'a [Item],
    work: impl Fn(&Item) -> Done + Sync,
    mut take: impl FnMut(&'a Item, Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; thread::available_parallelism().map_or(1, NonZero::get)] {
            scope.spawn(move || {
                let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut claimed = claimed.map_while(|index| Some((index, items.get(index)?)));
                claimed.try_for_each(|(index, item)| sender.send((index, work(item))).ok())
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, done) in finished {
            early.insert(index, done);
            while let Some(done) = early.remove(&due) {
                take(&items[due], done)?;
                due += 1;
            }
        }
        Ok(())
    })
}
