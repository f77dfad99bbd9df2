//! Writing values as their text.

use std::fmt;

/// Implements `Debug` through `Display`, for types whose fields are packed bits.
macro_rules! debug_as_text {
    ($($name:ty),*) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )*};
}

pub(super) use debug_as_text;

/// Writes up to 24 ASCII cells, with a slash between rows.
#[inline]
pub fn write_rows(
    f: &mut fmt::Formatter<'_>,
    columns: usize,
    cells: impl Iterator<Item = u8>,
) -> fmt::Result {
    let mut text = [b'/'; 27];
    let mut length = 0;
    let mut in_row = 0;
    for cell in cells {
        if in_row == columns {
            length += 1;
            in_row = 0;
        }
        text[length] = cell;
        length += 1;
        in_row += 1;
    }
    f.pad(str::from_utf8(&text[..length]).map_err(|_| fmt::Error)?)
}
