//! Distance tables, and every answer that is a lookup.
//!
//! The `store` decodes what the build embedded. `slide` and `ring` look boards up in it, and
//! `custom` makes, saves and opens the tables of other goals. All find their moves by one `descent`.

pub mod custom;
pub mod descent;
mod recent;
pub mod ring;
pub mod slide;
mod store;
mod verify;
