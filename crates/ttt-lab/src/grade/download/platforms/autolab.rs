//! Autolab: `ann@example.org_2_FILE`, for every attempt. Where the file's name has a `_` in it, as
//! `ttt_logic.py` has, the number comes first: `2_ann@example.org_FILE`.

use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::Platform;
use crate::grade::download::submission::{Submission, Submissions, UploadInfo};
use crate::grade::layout::DownloadLayout;

pub static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Autolab,
    claims: |item| parse(item).is_some(),
    is_confirmed: |_| true,
    submissions,
};

struct Attempt<'a> {
    item: &'a Item,
    address: &'a str,
    number: u64,
    file: &'a str,
}

fn parse(item: &Item) -> Option<Attempt<'_>> {
    let (_, after_at_sign) = item.name.split_once('@')?;
    let (_domain, after_address) = after_at_sign.split_once('_')?;
    let up_to_address_end = item.name.strip_suffix(after_address)?.strip_suffix('_')?;
    // The number follows the address, or else it comes before it.
    if let Some((number, file)) = after_address.split_once('_')
        && let Ok(number) = number.parse()
    {
        return Some(Attempt { item, address: up_to_address_end, number, file });
    }
    let (number, address) = up_to_address_end.split_once('_')?;
    Some(Attempt { item, address, number: number.parse().ok()?, file: after_address })
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let mut submissions = Submissions::default();
    for Attempt { item, address, number, file } in items.iter().filter_map(|item| parse(item)) {
        // Autolab gives no name or id, so the email address stands for the name.
        let submission =
            submissions.get_or_insert(DownloadLayout::Autolab, address, "", Some(number));
        submission.who.aliases = vec![address.into()];
        submission.add(item, Some(file), UploadInfo::default());
    }
    Ok(submissions.into_vec())
}
