//! Makes the archive.

use std::fs;
use std::path::Path;

use tcg_core::{Deck, ENGINE_VERSION};
use tcg_onnx::Model;
use tcg_session::Settings;

use crate::agent::MAIN_FILE;
use crate::error::cannot;
use crate::submitted::{
    DECK_FILE, FORMAT, LIBRARY_FILE, MANIFEST_FILE, Manifest, POLICY_FILE, PlayerKind, RUNTIME_FILE,
};
use crate::{KaggleError, archive, portability, python};

/// ONNX Runtime's terms ask that these go wherever it does.
const RUNTIME_NOTICES: [(&str, &str); 2] = [
    ("LICENSE", "licences/onnxruntime.txt"),
    ("ThirdPartyNotices.txt", "licences/onnxruntime-third-party.txt"),
];

/// The player in a [`Submission`].
#[allow(missing_docs, reason = "the names are the players' own")]
pub enum Packed {
    Policy(Model),
    Scripted,
    Random,
}

/// What goes into an archive.
pub struct Submission<'a> {
    /// Who decides.
    pub player: Packed,
    /// How it thinks.
    pub settings: Settings,
    /// What it plays.
    pub deck: Deck,
    /// The build of `tcg-ffi`.
    pub library: &'a Path,
}

impl Submission<'_> {
    /// The bytes of the `.tar.gz`.
    pub fn archive(self) -> Result<Vec<u8>, KaggleError> {
        let manifest = Manifest {
            format: FORMAT,
            release: env!("CARGO_PKG_VERSION").into(),
            engine_version: ENGINE_VERSION,
            simulator_build: tcg_cache::SIMULATOR.version.into(),
            player: match self.player {
                Packed::Policy(_) => PlayerKind::Policy,
                Packed::Scripted => PlayerKind::Scripted,
                Packed::Random => PlayerKind::Random,
            },
            settings: self.settings,
        };
        let ids = self.deck.cards().map(|card| format!("{}\n", card.number()));
        let mut files = vec![
            (MAIN_FILE, python::MAIN.into()),
            (DECK_FILE, ids.concat().into()),
            (MANIFEST_FILE, serde_json::to_vec_pretty(&manifest)?),
            (LIBRARY_FILE, portable(self.library)?),
            ("licences/tcg.txt", include_bytes!("../LICENSE").into()),
        ];
        if let Packed::Policy(model) = &self.player {
            let runtime = tcg_cache::ONNX_RUNTIME.library()?;
            files
                .extend([(POLICY_FILE, model.bytes().into()), (RUNTIME_FILE, portable(&runtime)?)]);
            // They lie above the library's folder, in the wheel and in the makers' own archives.
            for (source, name) in RUNTIME_NOTICES {
                let notice = fs::read(runtime.with_file_name("..").join(source));
                files.extend(notice.map(|bytes| (name, bytes)));
            }
        }
        let bytes = archive::pack(&files).map_err(cannot("pack", self.library))?;
        archive::check_size(bytes.len() as u64)?;
        Ok(bytes)
    }
}

/// A library's bytes, if it would load on Kaggle.
pub(crate) fn portable(library: &Path) -> Result<Vec<u8>, KaggleError> {
    let bytes = fs::read(library).map_err(cannot("read", library))?;
    let name = library.file_name().unwrap_or_default().display().to_string();
    portability::check(&bytes).map_err(|reason| KaggleError::NotPortable { name, reason })?;
    Ok(bytes)
}
