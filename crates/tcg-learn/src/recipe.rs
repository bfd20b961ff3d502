//! The settings of a run, as TOML.

mod ranges;
mod sections;

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

pub(crate) use sections::{Cloning, League, Ppo, Reward};
use sections::{Measure, Optimiser, Policy, Search, Sizes};
pub use sections::{Opponents, Variety};
use serde::{Deserialize, Serialize};
use tcg_model::Backend;
use toml::{Table, Value};

const FORMAT: i64 = 1;
const DEFAULT: &str = include_str!("../recipes/default.toml");
const BUILT_IN: [(&str, &str); 8] = [
    ("default", DEFAULT),
    ("refine", include_str!("../recipes/refine.toml")),
    ("classic", include_str!("../recipes/classic.toml")),
    ("bench", include_str!("../recipes/bench.toml")),
    ("search", include_str!("../recipes/search.toml")),
    ("steady", include_str!("../recipes/steady.toml")),
    ("generalist", include_str!("../recipes/generalist.toml")),
    ("exploiter", include_str!("../recipes/exploiter.toml")),
];

/// How to train. Every value has been checked; `docs/training.md` explains them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    format: i64,
    pub(crate) cloning: Cloning,
    pub(crate) reward: Reward,
    pub(crate) ppo: Ppo,
    pub(crate) search: Search,
    pub(crate) policy: Policy,
    pub(crate) league: League,
    variety: Variety,
    cpu: Sizes,
    cuda: Sizes,
    pub(crate) measure: Measure,
}

/// Why there is no recipe.
#[derive(Debug, thiserror::Error)]
pub enum RecipeError {
    /// The name is not built in, and no such file can be read.
    #[error("{} is not a built-in recipe ({}) or a readable file", .0.display(), built_in_names())]
    Unknown(PathBuf, #[source] io::Error),
    /// The text is not TOML, or a key or value is wrong.
    #[error("bad recipe: {0}")]
    Invalid(String),
}

impl From<toml::de::Error> for RecipeError {
    fn from(error: toml::de::Error) -> Self {
        RecipeError::Invalid(error.to_string().trim_end().replace("\nin `", ", in `"))
    }
}

impl Recipe {
    /// A built-in recipe by name, or else a file.
    pub fn load(name: &Path) -> Result<Self, RecipeError> {
        let read = || fs::read_to_string(name).map_err(|it| RecipeError::Unknown(name.into(), it));
        match name.to_str().and_then(built_in) {
            Some(_) => Recipe::parse(&format!("base = {name:?}")),
            None => Recipe::parse(&read()?),
        }
    }

    /// Applies the settings in `text` to the built-in recipe that its `base` names. Without one,
    /// that is `search` if it has such a section, and otherwise `default`.
    pub fn parse(text: &str) -> Result<Self, RecipeError> {
        let invalid = |message| Err(RecipeError::Invalid(message));
        let (mut table, mut changes): (Table, Table) = (DEFAULT.parse()?, text.parse()?);
        if let Some(format) = changes.get("format").filter(|it| it.as_integer() != Some(FORMAT)) {
            return invalid(format!("its format is {format}, and this release reads {FORMAT}"));
        }
        let implied = changes.contains_key("search").then(|| "search".into());
        if let Some(base) = changes.remove("base").or(implied) {
            let Some(text) = base.as_str().and_then(built_in) else {
                return invalid(format!("`base` is {base}, not one of {}", built_in_names()));
            };
            overlay(&mut table, text.parse()?);
        }
        overlay(&mut table, changes);
        let recipe: Recipe = table.try_into()?;
        if recipe.variety.mirrors > 0.0 && !recipe.variety.generalist {
            return invalid("`variety.mirrors` needs `variety.generalist = true`".into());
        }
        match recipe.ranges().into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((key, value, range)) => invalid(format!(
                "`{key}` is {value}, not from {} to {}",
                range.start(),
                range.end()
            )),
            None => Ok(recipe),
        }
    }

    /// Whom it plays.
    pub fn opponents(&self) -> Opponents {
        self.league.opponents
    }

    /// The same recipe against others.
    pub fn against(mut self, opponents: Opponents) -> Self {
        self.league.opponents = opponents;
        self
    }

    /// How it varies the lists that are played.
    pub fn variety(&self) -> Variety {
        self.variety
    }

    pub(crate) fn has_critic(&self) -> bool {
        self.search.simulations == 0 && self.ppo.critic
    }

    pub(crate) fn uses_muon(&self) -> bool {
        self.search.simulations == 0 && self.ppo.optimiser == Optimiser::Muon
    }

    /// The share of the learner's moves that it trains on.
    pub(crate) fn trained_share(&self) -> f64 {
        if self.search.simulations == 0 { self.ppo.advantage_share } else { 1.0 }
    }

    pub(crate) fn sizes(&self, backend: Backend) -> Sizes {
        if backend.is_cuda() { self.cuda } else { self.cpu }
    }

    /// Every setting, as TOML that [`Recipe::parse`] reads back.
    pub(crate) fn to_table(&self) -> Table {
        Table::try_from(self).expect("a recipe that came from TOML goes back to TOML")
    }

    /// Every setting by its dotted name.
    pub(crate) fn settings(&self) -> BTreeMap<String, String> {
        let mut settings = BTreeMap::new();
        for (section, values) in self.to_table() {
            for (key, value) in values.as_table().into_iter().flatten() {
                settings.insert(format!("{section}.{key}"), value.to_string());
            }
        }
        settings
    }
}

fn built_in(name: &str) -> Option<&'static str> {
    BUILT_IN.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

fn built_in_names() -> String {
    BUILT_IN.map(|(name, _)| name).join(", ")
}

/// Replaces settings one by one within each section.
fn overlay(table: &mut Table, changes: Table) {
    for (key, value) in changes {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(section)), Value::Table(values)) => section.extend(values),
            (_, value) => drop(table.insert(key, value)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{sections::Schedule, *};

    #[test]
    fn built_in_recipes_load_and_survive_being_written() {
        for (name, _) in BUILT_IN {
            let recipe = Recipe::load(name.as_ref()).unwrap();
            assert_eq!(Recipe::parse(&recipe.to_table().to_string()).unwrap(), recipe);
        }
    }

    #[test]
    fn a_file_changes_only_what_it_names() {
        let mut expected = Recipe::load("classic".as_ref()).unwrap();
        assert_eq!(expected.ppo.anchor_kl.at(25_000_000), 0.025);
        assert_eq!(expected.ppo.anchor_kl.at(90_000_000), 0.0);
        expected.ppo.anchor_kl = Schedule::Constant(0.0);
        let text = "\u{feff}base = 'classic'\r\n[ppo]\r\nanchor_kl = 0\r\n";
        assert_eq!(Recipe::parse(text).unwrap(), expected);
    }

    #[test]
    fn only_a_recipe_that_speaks_of_search_searches() {
        let searches = |recipe: Result<Recipe, RecipeError>| recipe.unwrap().search.simulations > 0;
        for (name, _) in BUILT_IN {
            assert_eq!(searches(Recipe::load(name.as_ref())), name == "search");
        }
        assert!(searches(Recipe::parse("[search]\nwindow = 9")));
        assert!(!searches(Recipe::parse("[ppo]\nclip = 0.1")));
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, message) in [
            ("[ppo]\nclipp = 0.1", "unknown field `clipp`, expected one of `lambda`, `clip`"),
            ("[pop]\nclip = 0.1", "unknown field `pop`"),
            ("[ppo]\nclip = 'wide'", "in `ppo.clip`"),
            ("[ppo]\nclip = nan", "`ppo.clip` is NaN, not from 0.001 to 1"),
            ("[ppo]\nentropy = { start = 1 }", "moves = COUNT }, in `ppo.entropy`"),
            ("[ppo]\nentropy = { start = 1, end = -1, moves = 5 }", "`ppo.entropy` is -1"),
            ("[cpu]\nminibatch = 0", "`cpu.minibatch` is 0"),
            ("[cpu]\nminibatch = -4", "in `cpu.minibatch`"),
            (
                "[league]\nmost_self_play = 0.5",
                "`league.least_self_play` is 0.7, not from 0 to 0.5",
            ),
            ("[league]\nopponents = 'all'", "expected one of `self`, `league`, `target`"),
            ("variety.mirrors = 0.5", "needs `variety.generalist = true`"),
            ("[ppo]\n\nclip 0.1", "line 3"),
            ("format = 2\nnovelty = 1", "its format is 2"),
            ("base = 'fast'", "not one of default, refine, classic"),
        ] {
            let error = Recipe::parse(text).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
