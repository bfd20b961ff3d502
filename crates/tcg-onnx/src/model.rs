use std::{fs::File, io::Read, path::Path};

use prost::Message;
use tcg_game::Schema;
use tcg_net::{ModelError, Stored, policy_file, read_file, replace_file};

use crate::{
    OnnxError,
    header::Header,
    ops,
    proto::{Entry, ModelProto, OperatorSet},
};

/// Runtimes since 2022 read it.
const OPSET: i64 = 17;
const IR_VERSION: i64 = 8;
/// The metadata entry that holds the [`Header`], as JSON.
const HEADER_KEY: &str = "tcg";
/// The metadata entry that holds the CRC-32 of the encoded graph.
const CHECKSUM_KEY: &str = "tcg.crc32";

/// The contents of an ONNX file, known to fit today's encoder.
#[derive(Clone)]
pub struct Model {
    bytes: Vec<u8>,
}

impl Model {
    /// Writes down a network with its weights.
    pub fn export(stored: &Stored) -> Result<Self, OnnxError> {
        let graph = ops::graph(stored).encode_to_vec();
        let header = serde_json::json!(Header::new(&stored.net)).to_string();
        let metadata = [(HEADER_KEY, header), (CHECKSUM_KEY, checksum(&graph))];
        let proto = ModelProto {
            ir_version: IR_VERSION,
            producer_name: "tcg".into(),
            producer_version: env!("CARGO_PKG_VERSION").into(),
            graph,
            opset_import: vec![OperatorSet { version: OPSET }],
            metadata_props: metadata.map(|(key, value)| Entry { key: key.into(), value }).into(),
        };
        match proto.encoded_len() {
            length if length > i32::MAX as usize => Err(OnnxError::TooLarge(length)),
            _ => Ok(Model { bytes: proto.encode_to_vec() }),
        }
    }

    /// Reads an ONNX file, or exports a policy file or a run folder's newest policy.
    pub fn open(path: &Path, schema: &Schema) -> Result<Self, OnnxError> {
        let path = policy_file(path);
        if !is_onnx(&path) {
            return Model::export(&Stored::load(&path, schema)?);
        }
        Ok(read_file(&path, |bytes| header(&bytes)?.check(schema).map(|()| Model { bytes }))?)
    }

    /// Whether this is an ONNX file, and not a policy file or a run folder.
    pub fn is_at(path: &Path) -> bool {
        is_onnx(&policy_file(path))
    }

    /// The [`Schema::game`] of whatever [`Model::open`] reads.
    pub fn game(path: &Path) -> Result<String, ModelError> {
        let path = policy_file(path);
        if is_onnx(&path) {
            read_file(&path, |bytes| Ok(header(&bytes)?.game))
        } else {
            Stored::game(&path)
        }
    }

    /// The file's bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Replaces the file at `path` in one step.
    pub fn save(&self, path: &Path) -> Result<(), ModelError> {
        replace_file(path, &self.bytes).map_err(|source| ModelError::Io {
            verb: "write",
            path: path.into(),
            source,
        })
    }
}

/// By its name, or by the way that an exported file begins.
fn is_onnx(path: &Path) -> bool {
    let opening =
        ModelProto { ir_version: IR_VERSION, producer_name: "tcg".into(), ..<_>::default() }
            .encode_to_vec();
    let mut start = vec![0; opening.len()];
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("onnx"))
        || File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok() && start == opening
}

fn header(bytes: &[u8]) -> Result<Header, String> {
    const DAMAGED: &str = "it is damaged, or not an ONNX file";
    let proto = ModelProto::decode(bytes).map_err(|error| format!("{DAMAGED} ({error})"))?;
    if proto.graph.is_empty() {
        return Err(format!("{DAMAGED} (it holds no graph)"));
    }
    let entry = |key| proto.metadata_props.iter().find(|it| it.key == key).map(|it| &it.value);
    let header = Header::parse(entry(HEADER_KEY).ok_or("another program wrote it")?)?;
    if entry(CHECKSUM_KEY).is_some_and(|expected| *expected != checksum(&proto.graph)) {
        return Err(format!(
            "it is damaged: its graph has changed since it was exported \
             (after a change on purpose, remove the metadata entry {CHECKSUM_KEY})"
        ));
    }
    Ok(header)
}

fn checksum(graph: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(graph))
}
