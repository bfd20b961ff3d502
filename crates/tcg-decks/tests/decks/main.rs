//! Deck lists, fields and odds through the public interface.

mod fields;
mod lists;
mod odds;
