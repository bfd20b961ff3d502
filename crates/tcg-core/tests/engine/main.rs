//! The engine through its public interface. Recorded official games test the cards themselves.

mod coverage;
mod fuzz;
mod knowledge;
mod odds;
mod pool;
mod rare_rules;
mod scenarios;
mod support;
