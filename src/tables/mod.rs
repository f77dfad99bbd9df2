//! Distance tables, and every answer that is a lookup.
//!
//! The `store` decodes what the build embedded. `slide` and `ring` look boards up in it, and both
//! find their moves by the one `descent`.

pub mod descent;
mod recent;
pub mod ring;
pub mod slide;
mod store;
mod verify;
