//! Splendor on the page.

use serde_json::{Value, json};
use splendor::{Action, Card, Gem, Gems, Glimpse, Holdings, Level, Splendor, View};
use tcg_game::{Game, Seat, Status};
use tcg_rollout::Step;

use crate::shown::{
    Eye, GameName, Gesture, Line, LineKind, Offer, Shown, Taken, counted, listed, outcomes,
};

impl Shown for Splendor {
    const NAME: GameName = GameName::Splendor;

    fn board(&self, eye: Eye) -> Value {
        let view = self.view(eye.on(Seat::Zero));
        let row = |level| {
            let cards = view.market().filter(|it| it.level() == level).map(face);
            json!({ "level": number(level), "deck": view.deck_size(level), "cards": Value::from_iter(cards) })
        };
        let nobles = view.nobles().map(|it| json!({ "id": it.index(), "cost": it.demand().0 }));
        json!({
            "bank": view.bank().0,
            "nobles": Value::from_iter(nobles),
            "rows": Level::ALL.map(row),
            "sides": Seat::BOTH.map(|seat| side(self.view(eye.on(seat)), eye.on(seat) == seat)),
        })
    }

    fn question(view: View) -> String {
        match view.mine().excess() {
            0 if view.nobles().filter(|&it| view.mine().unmet(it).total() == 0).count() > 1 => {
                "Choose a noble".into()
            }
            0 => "Take gems, or buy or reserve a card".into(),
            excess => format!("Give back {}", counted(excess, "token")),
        }
    }

    fn offer(_: View, action: Action) -> Offer {
        let keys = |pile: &str, gems: Gems| {
            let of = |gem| vec![format!("{pile}:{}", gem as usize); gems[gem].into()];
            Gem::ALL.into_iter().flat_map(of).collect()
        };
        let on = |card: Card| vec![format!("card:{}", card.index())];
        let (gesture, path) = match action {
            Action::Take(gems) => (Gesture::AnyOrder, keys("bank", gems)),
            Action::Return(gems) => (Gesture::AnyOrder, keys("token", gems)),
            Action::Reserve(card) | Action::Buy { card, .. } => (Gesture::Confirm, on(card)),
            Action::ReserveBlind(it) => (Gesture::Confirm, vec![format!("deck:{}", number(it))]),
            Action::Receive(noble) => (Gesture::Clicks, vec![format!("noble:{}", noble.index())]),
            Action::Pass => (Gesture::Button, Vec::new()),
        };
        let ([verb, _], object) = words(action);
        let role = matches!(action, Action::Buy { .. }).then_some("buy");
        Offer { role, ..Offer::new(verb.to_owned() + &object, gesture, path) }
    }

    /// Every choice is made in the open. What a blind reservation draws is chance, and is not told.
    fn tell(steps: &[Taken<Splendor>], end: &Splendor, _: Eye) -> Vec<Line> {
        let mut lines = Vec::new();
        for (Taken { from, step }, after) in outcomes(steps, end) {
            if let (Status::Act(seat), &Step::Choice(action)) = (from.status(), step) {
                if seat == Seat::Zero && !matches!(action, Action::Return(_) | Action::Receive(_)) {
                    let text = format!("Round {}", from.view(seat).rounds() + 1);
                    lines.push(Line { seat: None, kind: LineKind::Turn, text });
                }
                let ([_, verb], object) = words(action);
                lines.push(Line::new(seat, LineKind::Move, verb.to_owned() + &object));
            }
            let nobles = |game: &Splendor| game.view(Seat::Zero).nobles().count();
            let points = |game: &Splendor, seat| game.view(seat).mine().points;
            let hosts = Seat::BOTH.into_iter().filter(|&it| points(after, it) > points(from, it));
            for host in hosts.filter(|_| nobles(after) < nobles(from)) {
                lines.push(Line::new(host, LineKind::Milestone, "A noble came to visit"));
            }
        }
        lines
    }

    fn is_public(&self, _: Action) -> bool {
        true
    }

    fn turn(&self) -> u32 {
        self.view(Seat::Zero).rounds().into()
    }
}

fn number(level: Level) -> usize {
    level as usize + 1
}

fn face(card: Card) -> Value {
    json!({
        "id": card.index(),
        "level": number(card.level()),
        "bonus": card.bonus() as usize,
        "points": card.points(),
        "cost": card.cost().0,
    })
}

fn side(view: View, is_own: bool) -> Value {
    let Holdings { tokens, bonuses, points } = if is_own { view.mine() } else { view.theirs() };
    let glimpse = |glimpse| match glimpse {
        Glimpse::Face(card) => face(card),
        Glimpse::Back(level) => json!({ "level": number(level) }),
    };
    let reserve: Value = if is_own {
        view.my_reserve().map(face).collect()
    } else {
        view.their_reserve().map(glimpse).collect()
    };
    json!({ "tokens": tokens.0, "bonuses": bonuses.0, "points": points, "reserve": reserve })
}

fn colour(gem: Gem) -> String {
    format!("{gem:?}").to_lowercase()
}

fn amounts(gems: Gems) -> String {
    let held = Gem::ALL.into_iter().filter(|&gem| gems[gem] > 0);
    match listed(held.map(|gem| format!("{} {}", gems[gem], colour(gem))).collect()) {
        none if none.is_empty() => "nothing".into(),
        some => some,
    }
}

/// The verb for an option and for the log, and what follows it.
fn words(action: Action) -> ([&'static str; 2], String) {
    let named = |card: Card| {
        let (level, points) = (number(card.level()), counted(card.points(), "point"));
        format!(" a level {level} {} card ({points})", colour(card.bonus()))
    };
    match action {
        Action::Take(gems) => (["Take ", "Took "], amounts(gems)),
        Action::Return(gems) => (["Give back ", "Gave back "], amounts(gems)),
        Action::Reserve(card) => (["Reserve", "Reserved"], named(card)),
        Action::ReserveBlind(level) => {
            (["Reserve", "Reserved"], format!(" the top card of level {}", number(level)))
        }
        Action::Buy { card, payment } => {
            (["Buy", "Bought"], format!("{} for {}", named(card), amounts(payment)))
        }
        Action::Receive(noble) => {
            (["Choose", "Chose"], format!(" the noble of {}", amounts(noble.demand())))
        }
        Action::Pass => (["Pass", "Passed"], String::new()),
    }
}
