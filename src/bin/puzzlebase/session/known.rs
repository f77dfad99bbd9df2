//! What is known of a distance, as fields.

use puzzlebase::Bounds;
use serde::Serialize;

use crate::output::Out;

/// A field is `null` for an unsolvable board, and absent where it does not apply.
type Field = Option<Option<u32>>;

#[derive(Serialize)]
pub struct Known {
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Field,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Field,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Field,
}

impl Known {
    #[inline]
    pub fn exact(distance: Option<u32>, is_quick: bool) -> Self {
        let bound = is_quick.then_some(distance);
        Self { distance: Some(distance), at_least: bound, at_most: bound }
    }

    /// Under `--quick`, every board has bounds, and a distance only if they meet.
    #[inline]
    pub fn new(bounds: Option<Bounds>, is_quick: bool) -> Self {
        Self {
            distance: bounds.map_or(Some(None), |bounds| bounds.distance().map(Some)),
            at_least: is_quick.then(|| bounds.map(Bounds::at_least)),
            at_most: is_quick.then(|| bounds.map(Bounds::at_most)),
        }
    }

    pub fn columns(is_quick: bool) -> Vec<&'static str> {
        if is_quick { vec!["distance", "at_least", "at_most"] } else { vec!["distance"] }
    }

    #[inline]
    pub fn distance(&self) -> Option<u32> {
        self.distance.flatten()
    }

    /// The default output, with its line end.
    #[inline]
    pub fn write_line(&self, out: &mut Out) {
        match (self.distance(), self.at_least.flatten().zip(self.at_most.flatten())) {
            (Some(distance), _) => out.distance_line(distance),
            (None, Some((least, most))) => out.line(format_args!("{least}-{most}")),
            (None, None) => out.bytes(b"unsolvable\n"),
        }
    }
}
