//! Matches and tournaments, on the toy game and on hosts whose results are planted.

mod matches;
mod tournaments;
