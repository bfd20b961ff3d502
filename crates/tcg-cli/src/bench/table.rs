//! The one shape of every result.

use std::fmt;

use indicatif::HumanCount;
use serde::Serialize;

use super::engine;

#[derive(Default, Serialize)]
pub struct Table {
    #[serde(flatten)]
    pub engine: Option<engine::Rates>,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
pub struct Row {
    subject: &'static str,
    input: String,
    unit: &'static str,
    per_s: f64,
    beside: Option<Beside>,
}

/// Another rate in the row's unit.
#[derive(Serialize)]
struct Beside {
    /// A baseline is another way to do the work. A ceiling is a part of it that cannot be left out.
    kind: &'static str,
    name: String,
    per_s: f64,
    /// The row's rate over this one.
    ratio: f64,
}

impl Row {
    pub fn new(
        subject: &'static str,
        input: impl Into<String>,
        unit: &'static str,
        per_s: f64,
    ) -> Row {
        Row { subject, input: input.into(), unit, per_s, beside: None }
    }

    pub fn baseline(self, name: &str, per_s: f64) -> Row {
        self.beside("baseline", name, per_s)
    }

    pub fn ceiling(self, name: &str, per_s: f64) -> Row {
        self.beside("ceiling", name, per_s)
    }

    fn beside(self, kind: &'static str, name: &str, per_s: f64) -> Row {
        let ratio = self.per_s / per_s;
        Row { beside: Some(Beside { kind, name: name.into(), per_s, ratio }), ..self }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.rows.iter().map(|row| row.input.chars().count()).max().unwrap_or(0);
        writeln!(f, "{:9} {:width$} {:>10} {:12}{:>9}  Beside", "", "", "A second", "", "Each")?;
        for Row { subject, input, unit, per_s, beside } in &self.rows {
            let (rate, each) = (figure(*per_s), time_of_each(*per_s));
            write!(f, "{subject:9} {input:width$} {rate:>10} {unit:12}{each:>9}")?;
            if let Some(Beside { kind, name, per_s, ratio }) = beside {
                write!(f, "  {ratio:.2} times the {kind} of {} ({name})", figure(*per_s))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

fn figure(value: f64) -> String {
    if value < 100.0 { format!("{value:.1}") } else { HumanCount(value.round() as u64).to_string() }
}

fn time_of_each(per_s: f64) -> String {
    let (scale, unit) = if per_s > 1e3 { (1e6, "µs") } else { (1e3, "ms") };
    format!("{} {unit}", figure(scale / per_s))
}
