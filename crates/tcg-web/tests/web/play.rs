use rand::Rng;
use serde_json::{Value, json};
use tcg_game::Seed;

use crate::support::{Site, lineup};

/// Dragapult ex can never come into play from this list, and nothing in it reveals a card.
const WITH_A_SECRET: &str = "4 Riolu MEG 76\n4 Dragapult ex TWM 130\n52 Basic Fighting Energy";
const PLAIN: &str = "4 Riolu MEG 76\n56 Basic Fighting Energy";

fn start(site: &Site, setup: Value) -> u64 {
    let started = site.call("start", json!({ "setup": setup, "lineup": lineup("scripted") }));
    started.unwrap()["id"].as_u64().unwrap()
}

fn play(site: &Site, id: u64, update: &Value, option: usize) -> Result<Value, String> {
    site.call("move", json!({ "id": id, "version": update["version"], "option": option }))
}

/// Every reply of a game of random moves, and of its review.
fn whole_game(site: &Site, setup: Value) -> Vec<Value> {
    let (id, mut rng) = (start(site, setup), Seed(2).rng());
    let mut replies = vec![site.call("show", json!({ "id": id })).unwrap()];
    while let Some(options) = replies[replies.len() - 1]["asked"]["options"].as_array() {
        let option = rng.random_range(0..options.len());
        replies.push(play(site, id, &replies[replies.len() - 1], option).unwrap());
    }
    assert!(replies[replies.len() - 1]["result"].is_string());
    let review = site.call("review_play", json!({ "id": id })).unwrap();
    replies.push(site.call("frames", json!({ "id": review["id"], "game": 0 })).unwrap());
    replies.push(site.call("show", json!({ "id": id })).unwrap());
    replies
}

fn mentions(value: &Value, number: u16, name: &str) -> bool {
    match value {
        Value::Number(it) => it.as_u64() == Some(number.into()),
        Value::String(text) => text.contains(name),
        Value::Array(parts) => parts.iter().any(|it| mentions(it, number, name)),
        Value::Object(parts) => parts.values().any(|it| mentions(it, number, name)),
        _ => false,
    }
}

#[test]
fn a_card_that_the_opponent_never_shows_is_in_no_reply() {
    let site = Site::new(&[]);
    let cards = *tcg_decks::parse(WITH_A_SECRET).unwrap().deck.cards();
    let secret = cards.iter().find(|card| card.printed().name == "Dragapult ex").unwrap();
    let is_sent = |own: &str, theirs: &str| {
        let setup = json!({ "game": "pokemon", "deck": { "text": own }, "opponent_deck": { "text": theirs } });
        whole_game(&site, setup).iter().any(|it| mentions(it, secret.number(), "Dragapult"))
    };
    for _ in 0..5 {
        assert!(!is_sent(PLAIN, WITH_A_SECRET));
    }
    assert!((0..5).any(|_| is_sent(WITH_A_SECRET, PLAIN)));
}

#[test]
fn splendor_plays_to_its_end_from_either_seat() {
    let site = Site::new(&[]);
    for (first, seat) in [(true, 0), (false, 1)] {
        let replies = whole_game(&site, json!({ "game": "splendor", "first": first }));
        let end = &replies[replies.len() - 1];
        assert_eq!((&end["seat"], &end["result"]), (&json!(seat), &json!("loss")));
        assert!(end["scenes"][0]["board"]["sides"][1 - seat]["points"].as_u64() >= Some(15));
    }
}

#[test]
fn undo_changes_no_luck_and_a_stale_or_wrong_move_changes_nothing() {
    let site = Site::new(&[]);
    let deck = json!({ "built_in": "dragapult" });
    let id = start(&site, json!({ "game": "pokemon", "deck": deck, "opponent_deck": deck }));
    let call = |name| site.call(name, json!({ "id": id }));
    assert_eq!(call("undo").unwrap_err(), "there is nothing to undo");
    for _ in 0..25 {
        let before = call("show").unwrap();
        assert_eq!(play(&site, id, &before, 999).unwrap_err(), "there is no option 999");
        let after = play(&site, id, &before, 0).unwrap();
        assert!(play(&site, id, &before, 0).unwrap_err().contains("moved on"));
        let undone = call("undo").unwrap();
        assert_eq!((&undone["scenes"], &undone["asked"]), (&before["scenes"], &before["asked"]));
        assert_eq!(play(&site, id, &undone, 0).unwrap()["scenes"], after["scenes"]);
    }
}

#[test]
fn a_deck_is_a_name_or_text_and_never_a_file() {
    let site = Site::new(&[]);
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../tcg-decks/decks/lucario.txt");
    for (deck, cause) in [
        (json!({ "built_in": file }), "there is no"),
        (json!({ "text": file }), "Your deck is not playable"),
        (json!({ "text": "4 Riolu MEG 76" }), "4 cards; 60 are needed"),
    ] {
        let setup = json!({ "game": "pokemon", "deck": deck, "opponent_deck": { "text": PLAIN } });
        let refusal = site.call("start", json!({ "setup": setup, "lineup": lineup("random") }));
        assert!(refusal.as_ref().unwrap_err().contains(cause), "{refusal:?}");
    }
}
