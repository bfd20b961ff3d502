//! What a position's options come to, as numbers of its Turn token.

use tcg_game::{Batch, Rows};

use crate::schema::{Detail, Fact, OptionKind, Row};

/// The position that is being written has its options, and its first token is the Turn.
pub(crate) fn summarise(batch: &mut Batch) {
    let Batch { tokens, options, .. } = batch;
    let (first_token, first_option) = (first_open(tokens), first_open(options));
    let mut turn = Row::new(&mut tokens.numbers[first_token * tokens.width..]);
    let kinds = &options.kinds[first_option..];
    let count = |kind: OptionKind| kinds.iter().filter(|&&it| it == kind as u8).count() as i16;
    turn.add(Fact::PlayOptions, count(OptionKind::Play));
    turn.add(Fact::CanAttach, count(OptionKind::Attach) > 0);
    turn.add(Fact::CanEvolve, count(OptionKind::Evolve) > 0);
    turn.add(Fact::AbilityOptions, count(OptionKind::Ability));
    turn.add(Fact::CanAttack, count(OptionKind::Attack) > 0);

    let rows = options.numbers[first_option * options.width..].chunks_exact(options.width);
    for (fact, detail) in [
        (Fact::CanWin, Detail::Wins),
        (Fact::MostPrizesTaken, Detail::PrizesTaken),
        (Fact::MostReadyPrizes, Detail::ReadyPrizes),
    ] {
        turn.add(fact, rows.clone().map(|row| row[usize::from(detail)]).max().unwrap_or(0));
    }
}

fn first_open(rows: &Rows) -> usize {
    rows.position_starts.last().map_or(0, |&row| row as usize)
}
