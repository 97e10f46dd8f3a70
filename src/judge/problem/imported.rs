//! Which helpers came from an imported folder. The folder's credits are the record of that.

use crate::workspace::{list, read_lossy};

/// A later import that copies more writes SOURCES-b.txt, and so on.
pub const CREDITS_STEM: &str = "SOURCES";
/// In the credits, it stands between a file's path here and its name there.
pub const IS_A_COPY_OF: &str = " is a copy of ";

pub fn is_copy(path: &str) -> bool {
    let (folder, file) = path.rsplit_once('/').unwrap_or_default();
    // Without the folder, which the user may have renamed since.
    let credit = format!("/{file}{IS_A_COPY_OF}");
    let mut credits = list(folder).into_iter().filter(|it| it.starts_with(CREDITS_STEM));
    credits.any(|credits| read_lossy(&format!("{folder}/{credits}")).contains(&credit))
}
