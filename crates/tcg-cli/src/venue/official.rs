//! Games on the official simulator, which takes no seed.

use std::path::Path;

use anyhow::{Context, Result};
use tcg_arena::Ending;
use tcg_core::State;
use tcg_game::Seat;
use tcg_kaggle::{Agent, Entrant, Referee};
use tcg_players::split_search;
use tcg_review::Cause;
use tcg_rollout::Deal;
use tcg_session::{Mind, Settings};

use super::{Decks, Played, Record, Venue, VenueArgs};

pub struct Official {
    referee: Referee,
    players: Vec<Side>,
}

enum Side {
    Ours(Mind, Settings),
    Agent(Agent),
}

impl Official {
    pub fn open(args: &VenueArgs, players: &[&Path], keeps_episodes: bool) -> Result<Official> {
        let players =
            players.iter().map(|player| Side::new(player, args)).collect::<Result<_>>()?;
        let mut referee = Referee::new()?.keeping_episodes(keeps_episodes);
        if let Some(clock) = args.thinking.think_seconds {
            referee = referee.with_agents_clock(clock);
        }
        Ok(Official { referee, players })
    }

    fn play_one(&self, players: [usize; 2], deal: Deal, decks: &Decks) -> Result<Played> {
        let entrant = |seat| -> Result<_> {
            let side = deal.side(seat);
            Ok(match &self.players[players[side]] {
                Side::Agent(agent) => Entrant::Agent(agent),
                Side::Ours(mind, settings) => Entrant::Ours {
                    deck: decks[side].context("no deck")?.deck(),
                    mind: mind.clone(),
                    settings: Settings { seed: deal.choice_seed().child(side as u64), ..*settings },
                },
            })
        };
        let played = self.referee.play([&entrant(Seat::Zero)?, &entrant(Seat::One)?])?;
        let own = deal.seat(0).index();
        let (ending, winner) = match played.ending {
            tcg_kaggle::Ending::WonBy(seat) if seat == own => (Ending::Won, Some(seat)),
            tcg_kaggle::Ending::WonBy(seat) => (Ending::Lost, Some(seat)),
            tcg_kaggle::Ending::Draw => (Ending::Drawn, None),
            tcg_kaggle::Ending::Unfinished => (Ending::Stalled, None),
            tcg_kaggle::Ending::ForfeitedBy(seat, _) if seat == own => (Ending::Forfeited, None),
            tcg_kaggle::Ending::ForfeitedBy(..) => (Ending::OpponentForfeited, None),
        };
        let cause = played.board.as_ref().zip(winner).map(|(board, seat)| {
            let (winner, loser) = (&board.players[seat], &board.players[1 - seat]);
            Cause::new(winner.prize.len(), loser.lineup().count(), loser.deck_count)
        });
        let first = played.board.as_ref().and_then(|it| usize::try_from(it.first_player).ok());
        let went_first = first.map(|seat| seat == own);
        Ok(Played { deal, ending, went_first, cause, record: Record::Official(played.into()) })
    }
}

impl Venue for Official {
    fn batch(&self, _: [usize; 2]) -> u32 {
        2
    }

    fn play(&self, players: [usize; 2], games: &[(Deal, Decks)]) -> Result<Vec<Played>> {
        games.iter().map(|(deal, decks)| self.play_one(players, *deal, decks)).collect()
    }
}

impl Side {
    fn new(player: &Path, args: &VenueArgs) -> Result<Side> {
        if Agent::is_at(player) {
            eprintln!("note: {} runs its own code, and plays its own deck", player.display());
            return Ok(Side::Agent(Agent::open(player)?));
        }
        let (player, search) = split_search::<State>(player)?;
        Ok(Side::Ours(args.device.load::<State>(player)?, args.thinking.settings(search)))
    }
}
