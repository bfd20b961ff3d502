//! The page's files, which are built into the program.

macro_rules! page {
    ($($path:literal),+ $(,)?) => { &[$(($path, include_str!(concat!("../page/", $path)))),+] };
}

const FILES: &[(&str, &str)] = page![
    "icon.svg",
    "index.html",
    "main.js",
    "api.js",
    "dom.js",
    "players.js",
    "table/table.js",
    "table/keys.js",
    "table/log.js",
    "table/ranking.js",
    "table/selection.js",
    "pokemon/board.js",
    "pokemon/cards.js",
    "pokemon/details.js",
    "pokemon/energy.js",
    "splendor/board.js",
    "play/dock.js",
    "play/game.js",
    "play/setup.js",
    "review/game.js",
    "review/graph.js",
    "review/shelf.js",
    "runs/chart.js",
    "runs/heatmap.js",
    "runs/page.js",
    "runs/run.js",
    "style/base.css",
    "style/cards.css",
    "style/charts.css",
    "style/forms.css",
    "style/pokemon.css",
    "style/splendor.css",
    "style/table.css",
];

/// The media type and the text at a URL's path.
pub(crate) fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(_, text) = FILES.iter().find(|(own, _)| *own == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_file_of_the_page_is_built_in() {
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/page");
        for entry in walkdir::WalkDir::new(root).into_iter().map(Result::unwrap) {
            let path = &entry.path().to_str().unwrap()[root.len()..];
            if entry.file_type().is_file() && !path.ends_with(".d.ts") {
                let text = fs::read_to_string(entry.path()).unwrap();
                assert_eq!(find(path).map(|it| it.1), Some(&*text), "{path}");
            }
        }
    }
}
