use crate::{Action, Card, Gem, Gems, Noble, TOKEN_LIMIT};

/// What a player has in front of them, all of it public.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Holdings {
    /// Gem and gold tokens.
    pub tokens: Gems,
    /// The cards bought, by colour.
    pub bonuses: Gems,
    /// Prestige points from cards and nobles.
    pub points: u8,
}

impl Holdings {
    /// What `card` costs after bonuses.
    #[inline]
    pub fn price(self, card: Card) -> Gems {
        card.cost().beyond(self.bonuses)
    }

    /// The part of the price that gem tokens do not cover, which gold would have to.
    #[inline]
    pub fn lacking(self, card: Card) -> Gems {
        card.cost().beyond(self.bonuses + self.tokens)
    }

    /// How many more tokens `card` needs, counting gold. It can be bought at zero.
    #[inline]
    pub fn distance(self, card: Card) -> u8 {
        self.lacking(card).total().saturating_sub(self.tokens[Gem::Gold])
    }

    /// The bonuses that `noble` still demands.
    #[inline]
    pub fn unmet(self, noble: Noble) -> Gems {
        noble.demand().beyond(self.bonuses)
    }

    /// How many tokens are over the limit.
    #[inline]
    pub fn excess(self) -> u8 {
        self.tokens.total().saturating_sub(TOKEN_LIMIT)
    }

    /// The holdings straight after a legal `action`, before the rest of the turn.
    #[inline]
    pub(crate) fn after(mut self, action: Action, bank: Gems) -> Holdings {
        match action {
            Action::Take(gems) => self.tokens += gems,
            Action::Reserve(_) | Action::ReserveBlind(_) => {
                self.tokens += Gems::of(bank[Gem::Gold].min(1), Gem::Gold);
            }
            Action::Buy { card, payment } => {
                self.tokens = self.tokens - payment;
                self.bonuses += Gems::of(1, card.bonus());
                self.points += card.points();
            }
            Action::Pass => {}
            Action::Return(gems) => self.tokens = self.tokens - gems,
            Action::Receive(_) => self.points += Noble::POINTS,
        }
        self
    }
}
