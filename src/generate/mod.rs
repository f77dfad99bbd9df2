//! Random boards: the request for them, and the ways to meet it that need no distance.

pub mod request;
mod scramble;
