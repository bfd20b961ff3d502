use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use serde_json::{Value, json};
use tcg_core::State;
use tcg_game::{Game, Player, RandomPlayer, Seed};
use tcg_search::Brain;
use tcg_web::{GameName, Mind, Players, Server};

pub const REPLAYS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../replays");

struct Rules;

fn brain<G: Game>(player: &str, scripted: &'static dyn Player<G>) -> Result<Brain<G>, String> {
    match player {
        "scripted" => Ok(Brain::Rules(scripted)),
        "random" => Ok(Brain::Rules(&RandomPlayer)),
        _ => Err(format!("asked to load {player}")),
    }
}

impl Players for Rules {
    fn built_in(&self, _: GameName) -> Vec<String> {
        vec!["scripted".into(), "random".into()]
    }

    fn game_of(&self, _: &Path) -> Option<GameName> {
        Some(GameName::Pokemon)
    }

    fn pokemon(&self, player: &str) -> Result<Mind<State>, String> {
        let encoder = Arc::new(tcg_features::Encoder::new());
        Ok(Mind { brain: brain(player, &tcg_agent::Scripted)?, thinking: None, encoder })
    }

    fn splendor(&self, player: &str) -> Result<Mind<splendor::Splendor>, String> {
        let encoder = Arc::new(splendor::Encoder::new());
        Ok(Mind { brain: brain(player, &splendor::Scripted)?, thinking: None, encoder })
    }
}

pub fn lineup(opponent: &str) -> Value {
    json!({ "opponent": { "player": opponent }, "adviser": { "player": "scripted" } })
}

/// A server of this test's own.
pub struct Site {
    pub host: String,
}

impl Site {
    pub fn new(paths: &[&Path]) -> Site {
        let paths = Vec::from_iter(paths.iter().map(PathBuf::from));
        let server = Server::bind(0, &paths, Box::new(Rules), Seed(1)).unwrap();
        let host = server.url().trim_start_matches("http://").trim_end_matches('/').into();
        thread::spawn(|| server.run());
        Site { host }
    }

    /// The status, the headers and the body. `head` is the request's first line and its headers.
    pub fn send(&self, head: &str, body: &[u8]) -> (u16, String, String) {
        let (mut stream, mut reply) = (TcpStream::connect(&self.host).unwrap(), String::new());
        let head = format!("{}\r\nConnection: close\r\n\r\n", head.replace('\n', "\r\n"));
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.into(), body.into())
    }

    pub fn post(&self, call: &str, body: &[u8]) -> Result<Value, String> {
        let (host, length) = (&self.host, body.len());
        let head = format!("POST /api/{call} HTTP/1.1\nHost: {host}\nContent-Length: {length}");
        let (status, _, body) = self.send(&head, body);
        let answer: Value = serde_json::from_str(&body).unwrap();
        assert!(status < 500, "{answer}");
        if status == 200 { Ok(answer) } else { Err(answer["error"].as_str().unwrap().into()) }
    }

    pub fn call(&self, call: &str, with: Value) -> Result<Value, String> {
        self.post(call, with.to_string().as_bytes())
    }
}
