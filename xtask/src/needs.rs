use std::path::Path;

/// What a command cannot run without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    pub libtorch: bool,
    pub simulator: bool,
    pub onnx_runtime: bool,
    /// Kaggle's loader, for rehearsals.
    pub loader: bool,
    /// The build of the native library that a submission holds.
    pub agent_library: bool,
}

/// The options that take no value. Every other option is followed by one.
const SWITCHES: &[&str] =
    &["--json", "--no-missed-wins", "--no-prover", "--official", "--save-all", "--sequential"];

impl Needs {
    /// Every download.
    pub const ALL: Needs = Needs {
        libtorch: true,
        simulator: true,
        onnx_runtime: true,
        loader: true,
        agent_library: false,
    };
    pub const NONE: Needs = Needs {
        libtorch: false,
        simulator: false,
        onnx_runtime: false,
        loader: false,
        agent_library: false,
    };

    /// What `tcg` needs for these arguments. Judging them is left to `tcg`.
    pub fn of(args: &[&str]) -> Needs {
        if args.iter().any(|arg| matches!(*arg, "-h" | "--help")) {
            return Needs::NONE;
        }
        let has_network =
            |player: &&str| !matches!(player.split("+search").next(), Some("random" | "scripted"));
        let is_agent = |player: &&str| {
            let ends_with = |end: &&str| player.to_lowercase().ends_with(end);
            ["main.py", ".gz", ".tgz"].iter().any(ends_with)
                || Path::new(player).join("main.py").exists()
        };
        let may_use_gpu =
            args.iter().any(|arg| matches!(arg.trim_start_matches("--device="), "cuda" | "auto"));
        let for_games = |players: &[&str]| Needs {
            libtorch: may_use_gpu && players.iter().any(has_network),
            simulator: args.contains(&"--official") || players.iter().any(is_agent),
            onnx_runtime: players.iter().any(|player| player.to_lowercase().contains(".onnx")),
            ..Needs::NONE
        };
        match positionals(args)[..] {
            ["train" | "league", ..] => Needs { libtorch: true, ..Needs::NONE },
            ["bench", ref rest @ ..] => Needs {
                libtorch: matches!(rest, [] | ["learning" | "training", ..]),
                simulator: true,
                onnx_runtime: !matches!(
                    rest,
                    ["engine" | "encoding" | "actors" | "prover" | "import"]
                ),
                ..Needs::NONE
            },
            ["submit", ref player @ ..] => Needs {
                onnx_runtime: player.iter().any(has_network),
                loader: true,
                agent_library: true,
                ..Needs::NONE
            },
            ["serve", ..] => Needs { onnx_runtime: true, ..Needs::NONE },
            ["rehearse", ..] => Needs { loader: true, ..Needs::NONE },
            ["parity", ..] => Needs { simulator: true, ..Needs::NONE },
            ["arena", ref players @ ..] => for_games(players),
            ["tournament", ref entries @ ..] => {
                for_games(&Vec::from_iter(entries.iter().map(|&it| pilot(it).unwrap_or(it))))
            }
            ["deck", "rank" | "swap" | "tune", ..] => for_games(&deck_players(args)),
            _ => Needs::NONE,
        }
    }
}

/// The player of `PLAYER@DECK`.
fn pilot(entry: &str) -> Option<&str> {
    Some(entry.rsplit_once('@')?.0)
}

fn deck_players<'a>(args: &[&'a str]) -> Vec<&'a str> {
    let words = Vec::from_iter(
        args.iter().flat_map(|arg| arg.splitn(if arg.starts_with("--") { 2 } else { 1 }, '=')),
    );
    let player = |&[before, word]: &[&'a str; 2]| match before {
        "--player" | "--opponent" => Some(word).filter(|&it| it != "none"),
        _ => pilot(word),
    };
    let usual = (!words.contains(&"--player")).then_some("default");
    words.array_windows().filter_map(player).chain(usual).collect()
}

fn positionals<'a>(args: &[&'a str]) -> Vec<&'a str> {
    let mut positionals = Vec::new();
    let mut args = args.iter();
    while let Some(&arg) = args.next() {
        if !arg.starts_with('-') {
            positionals.push(arg);
        } else if !arg.contains('=') && !SWITCHES.contains(&arg) {
            args.next();
        }
    }
    positionals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_fetches_only_what_it_uses() {
        for (line, libtorch, simulator) in [
            ("train --deck dragapult", true, false),
            ("--json train --deck dragapult", true, false),
            ("league dragapult lucario", true, false),
            ("train --help", false, false),
            ("arena scripted random --deck dragapult --games 10", false, false),
            ("arena --deck=dragapult --json scripted --games 10 random", false, false),
            ("arena runs/a scripted --deck random", false, false),
            ("arena runs/a+search=9 scripted --device cuda --deck random", true, false),
            ("arena random+search scripted+search=9 --device=auto --game splendor", false, false),
            ("bench search runs/a", false, true),
            ("bench --seconds 1", true, true),
            ("arena --official random random", false, true),
            ("arena --no-prover scripted theirs.tar.gz", false, true),
            ("tournament theirs.tar.gz scripted@lucario", false, true),
            ("tournament random@dragapult scripted@lucario --device cuda", false, false),
            ("deck rank lucario --pilot theirs.tar.gz@dragapult", false, true),
            ("deck swap lucario other.txt --device=cuda --player=runs/a", true, false),
            ("deck tune lucario --device cuda", true, false),
            ("deck tune lucario --device cuda --player scripted", false, false),
            ("submit runs/a --deck dragapult", false, false),
            ("parity --games 10", false, true),
            ("replays verify train", false, false),
            ("cards", false, false),
        ] {
            let args: Vec<&str> = line.split(' ').collect();
            let needs = Needs::of(&args);
            assert_eq!((needs.libtorch, needs.simulator), (libtorch, simulator), "{line}");
        }
    }
}
