//! Weights on disk: a safetensors file whose metadata names the format, the shape and the inputs.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::Path,
    sync::Arc,
};

use safetensors::{Dtype, SafeTensorError, SafeTensors, tensor::TensorView};
use serde::{Deserialize, Serialize};
use tcg_game::Schema;

use crate::{
    ModelError, Net, Parameter, Settings,
    parameters::{Extent, Names},
    parse_header, read_file, replace_file, same_game,
};

const FORMAT: u64 = 1;
/// The metadata entry that holds the [`Header`], as JSON.
const HEADER_KEY: &str = "tcg";

#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
    game: String,
    net: Settings,
    names: Names,
    extras: Vec<String>,
    notes: serde_json::Value,
}

/// The contents of a policy file or a checkpoint.
#[derive(Clone, Debug)]
pub struct Stored {
    /// The network, laid out for today's schema.
    pub net: Arc<Net>,
    /// Its flat weights.
    pub weights: Vec<f32>,
    /// Named vectors with the layout of the weights, such as an optimiser's moments.
    pub extras: BTreeMap<String, Vec<f32>>,
    /// Whatever else the writer keeps with them.
    pub notes: serde_json::Value,
}

/// Somewhere that weights can run.
pub trait Device {
    /// The weights, once they are there.
    type Policy;

    /// Copies the weights there.
    fn place(self, stored: &Stored) -> Self::Policy;
}

impl Stored {
    /// A policy: weights and nothing else.
    pub fn new(net: Arc<Net>, weights: Vec<f32>) -> Self {
        Stored { net, weights, extras: BTreeMap::new(), notes: serde_json::Value::Null }
    }

    /// Puts the weights on a device.
    pub fn policy<D: Device>(&self, device: D) -> D::Policy {
        device.place(self)
    }

    /// Writes the file, as [`replace_file`] does.
    pub fn save(&self, path: &Path) -> Result<(), ModelError> {
        let extras = self.extras.iter().map(|(name, flat)| (format!("{name}/"), flat));
        let mut tensors = Vec::new();
        for (prefix, flat) in extras.chain([(String::new(), &self.weights)]) {
            if !flat.iter().all(|value| value.is_finite()) {
                return Err(ModelError::NotFinite(path.into()));
            }
            for Parameter { name, range, shape, .. } in self.net.parameters() {
                let bytes: Vec<_> = flat[range.clone()].iter().map(|it| it.to_le_bytes()).collect();
                tensors.push((format!("{prefix}{name}"), shape.map(|side| side.len), bytes));
            }
        }
        let write = || -> io::Result<()> {
            let views = tensors.iter().map(|(name, shape, bytes)| {
                TensorView::new(Dtype::F32, shape.into(), bytes.as_flattened()).map(|it| (name, it))
            });
            let views = views.collect::<Result<Vec<_>, _>>().map_err(io::Error::other)?;
            let metadata = [(HEADER_KEY.into(), serde_json::to_string(&self.header())?)].into();
            let bytes = safetensors::serialize(views, Some(metadata)).map_err(io::Error::other)?;
            replace_file(path, &bytes)
        };
        write().map_err(|source| ModelError::Io { verb: "write", path: path.into(), source })
    }

    /// Reads a file for today's `schema`. Inputs are matched by name, and new ones get zeros.
    pub fn load(path: &Path, schema: &Schema) -> Result<Self, ModelError> {
        read_file(path, |bytes| Stored::decode(&bytes, schema))
    }

    /// The [`Schema::game`] of the file at `path`.
    pub fn game(path: &Path) -> Result<String, ModelError> {
        read_file(path, |bytes| Ok(Header::read(&bytes)?.game))
    }

    fn header(&self) -> Header {
        Header {
            format: FORMAT,
            game: self.net.schema().game.clone(),
            net: self.net.settings(),
            names: self.net.layout.names.clone(),
            extras: self.extras.keys().cloned().collect(),
            notes: self.notes.clone(),
        }
    }

    /// As [`Stored::load`], from a file's bytes. An error says why they are unusable.
    pub fn decode(bytes: &[u8], schema: &Schema) -> Result<Self, String> {
        let header = Header::read(bytes)?;
        if !same_game(&header.game, &schema.game) {
            return Err(format!("it plays {}, not {}", header.game, schema.game));
        }
        let file = SafeTensors::deserialize(bytes).map_err(damaged)?;
        let net = Net::new(header.net, schema).map_err(|error| error.to_string())?;
        let read = |prefix: &str| {
            let mut flat = Vec::new();
            for parameter in net.parameters() {
                let name = format!("{prefix}{}", parameter.name);
                let tensor = file.tensor(&name).map_err(|_| format!("it lacks {name}"))?;
                let values = rearrange(&tensor, parameter, &header.names, &net.layout.names);
                flat.extend(values.ok_or_else(|| format!("{name} has the wrong shape or type"))?);
            }
            let finite = flat.iter().all(|value| value.is_finite());
            finite.then_some(flat).ok_or_else(|| "its weights are not finite".to_owned())
        };
        let extras =
            header.extras.iter().map(|name| Ok((name.clone(), read(&format!("{name}/"))?)));
        let (weights, extras) = (read("")?, extras.collect::<Result<_, String>>()?);
        Ok(Stored { net, weights, extras, notes: header.notes })
    }
}

impl Header {
    fn read(bytes: &[u8]) -> Result<Self, String> {
        let (_, metadata) = SafeTensors::read_metadata(bytes).map_err(damaged)?;
        let text = metadata.metadata().as_ref().and_then(|entries| entries.get(HEADER_KEY));
        parse_header(text.ok_or("another program wrote it")?, FORMAT)
    }
}

fn damaged(error: SafeTensorError) -> String {
    format!("it is damaged, or not a safetensors file ({error})")
}

/// A stored matrix in today's layout, or `None` if it is not the matrix that `old` describes.
fn rearrange(stored: &TensorView, to: &Parameter, old: &Names, new: &Names) -> Option<Vec<f32>> {
    let [(height, rows), (width, columns)] = to.shape.map(|side| sources(side, old, new));
    if stored.dtype() != Dtype::F32 || stored.shape() != [height, width] {
        return None;
    }
    let values = stored.data().as_chunks().0;
    let value = |(row, column): (usize, usize)| f32::from_le_bytes(values[row * width + column]);
    let cells = rows.iter().flat_map(|row| columns.iter().map(|column| row.zip(*column)));
    Some(cells.map(|cell| cell.map_or(0.0, value)).collect())
}

/// The stored length of a dimension, and where each of today's entries lies in it.
fn sources(side: Extent, old: &Names, new: &Names) -> (usize, Vec<Option<usize>>) {
    let Some(axis) = side.axis else {
        return (side.len, (0..side.len).map(Some).collect());
    };
    let (old, new) = (old.get(&axis).map_or(&[][..], Vec::as_slice), &new[&axis]);
    let span = side.len.checked_div(new.len()).unwrap_or(1);
    let places: HashMap<&String, usize> = old.iter().zip(0..).collect();
    let source = |entry: usize| Some(places.get(&new[entry / span])? * span + entry % span);
    (old.len() * span, (0..side.len).map(source).collect())
}
