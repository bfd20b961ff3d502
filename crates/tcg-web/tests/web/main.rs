//! The server, through its socket.

mod guards;
mod play;
mod review;
mod support;
