//! Types that are their text.

/// Implements serde's traits through `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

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

pub(crate) use {debug_as_text, serde_as_text};

/// Writes up to 24 ASCII cells, with a slash between rows.
pub fn write_rows(
    f: &mut std::fmt::Formatter<'_>,
    columns: usize,
    cells: impl Iterator<Item = u8>,
) -> std::fmt::Result {
    let (mut text, mut length, mut in_row) = ([b'/'; 27], 0, 0);
    for cell in cells {
        if in_row == columns {
            (length, in_row) = (length + 1, 0);
        }
        text[length] = cell;
        (length, in_row) = (length + 1, in_row + 1);
    }
    f.pad(str::from_utf8(&text[..length]).map_err(|_| std::fmt::Error)?)
}
