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
const SWITCHES: &[&str] = &["--json", "--no-prover", "--official", "--save-all"];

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
        match positionals(args)[..] {
            ["train" | "league", ..] => Needs { libtorch: true, ..Needs::NONE },
            ["bench", "search", ref player @ ..] => {
                Needs { onnx_runtime: !player.is_empty(), ..Needs::NONE }
            }
            ["bench", "decision", ..] => {
                Needs { simulator: true, onnx_runtime: true, ..Needs::NONE }
            }
            ["bench", "network", ..] => Needs { libtorch: true, onnx_runtime: true, ..Needs::NONE },
            ["submit", ref player @ ..] => Needs {
                onnx_runtime: player.iter().any(has_network),
                loader: true,
                agent_library: true,
                ..Needs::NONE
            },
            ["rehearse", ..] => Needs { loader: true, ..Needs::NONE },
            ["parity" | "bench", ..] => Needs { simulator: true, ..Needs::NONE },
            ["arena", ref players @ ..] => Needs {
                libtorch: may_use_gpu && players.iter().any(has_network),
                simulator: args.contains(&"--official") || players.iter().any(is_agent),
                onnx_runtime: players.iter().any(has_network),
                ..Needs::NONE
            },
            _ => Needs::NONE,
        }
    }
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
            ("bench search runs/a", false, false),
            ("arena --official random random", false, true),
            ("arena --no-prover scripted theirs.tar.gz", false, true),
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
