//! The players that `--from`, `--against` and `--pilot` name.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tcg_core::State;
use tcg_decks::Field;
use tcg_learn::{Start, Target};
use tcg_model::Stored;
use tcg_players::{Named, Playable, Shipped};

/// The specialist that fits every deck of the field, or else the generalist.
pub fn shipped_for(field: &Field) -> Shipped {
    let each = field.entrants().iter().map(|it| Shipped::for_deck(&it.deck));
    let common =
        |one: Shipped, other: Shipped| if one.name == other.name { one } else { State::SHIPPED[0] };
    each.reduce(common).unwrap_or(State::SHIPPED[0])
}

/// A player's weights, if it has any.
pub fn start_of<G: Playable>(player: &Path) -> Result<Option<Start>> {
    Ok(match Named::<G>::new(player)? {
        Named::Default => Some(Start::Default),
        Named::Weights(path) => Some(Start::File(tcg_net::policy_file(path))),
        Named::Rules(_) => None,
    })
}

/// The seat and the policy that `--pilot NAME=PLAYER` names.
pub fn pilot(argument: &str, field: &Field) -> Result<(usize, Stored)> {
    let names = Vec::from_iter(field.entrants().iter().map(|entrant| entrant.name.as_str()));
    let player = |(seat, name)| Some((seat, argument.strip_prefix(name)?.strip_prefix('=')?));
    let Some((seat, player)) = names.iter().copied().enumerate().find_map(player) else {
        bail!("`--pilot {argument}` needs NAME=PLAYER, with one of: {}", names.join(", "));
    };
    let encoder = State::encoder();
    let policy = match Named::<State>::new(player.as_ref())? {
        Named::Default => Shipped::for_deck(&field.entrants()[seat].deck).read(encoder.schema())?,
        Named::Weights(path) => Stored::load(&tcg_net::policy_file(path), encoder.schema())?,
        Named::Rules(_) => bail!("a pilot is default, a run folder or a policy file"),
    };
    Ok((seat, policy))
}

/// An exploiter's target, with the name by which a run that resumes knows it.
pub fn target<G: Playable>(player: &Path, default: Shipped) -> Result<(PathBuf, Target<G>)> {
    let encoder = G::encoder();
    Ok(match Named::<G>::new(player)? {
        Named::Rules(rules) => (player.into(), Target::Rules(rules)),
        Named::Default => (player.into(), Target::Policy(default.read(encoder.schema())?)),
        Named::Weights(path) => {
            let path = tcg_net::policy_file(path);
            let policy = Stored::load(&path, encoder.schema())?;
            (path.canonicalize()?, Target::Policy(policy))
        }
    })
}
