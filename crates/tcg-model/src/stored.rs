//! Weights on disk: a safetensors file whose metadata names the format, the shape and the inputs.

use std::{
    collections::{BTreeMap, HashMap},
    fs::{self, File},
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use safetensors::{Dtype, SafeTensors, tensor::TensorView};
use serde::{Deserialize, Serialize};
use tcg_game::Schema;
use tch::Tensor;

use crate::{
    Backend, ModelError, Net, Parameter, Policy, Settings,
    parameters::{Extent, Names},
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

impl Stored {
    /// A policy: weights and nothing else.
    pub fn new(net: Arc<Net>, weights: Vec<f32>) -> Self {
        Stored { net, weights, extras: BTreeMap::new(), notes: serde_json::Value::Null }
    }

    /// Puts the weights on a device.
    pub fn policy(&self, backend: Backend) -> Policy {
        Policy::new(self.net.clone(), &Tensor::from_slice(&self.weights), backend)
    }

    /// Replaces the file at `path` in one step: a crash leaves the old file or the new one.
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
            let partial = path.with_added_extension("partial");
            let mut file = File::create(&partial)?;
            file.write_all(&bytes)?;
            file.sync_all()?;
            fs::rename(partial, path)
        };
        write().map_err(|source| ModelError::Io { verb: "write", path: path.into(), source })
    }

    /// Reads a file for today's `schema`. Inputs are matched by name, and new ones get zeros.
    pub fn load(path: &Path, schema: &Schema) -> Result<Self, ModelError> {
        let bytes = fs::read(path).map_err(|source| ModelError::Io {
            verb: "read",
            path: path.into(),
            source,
        })?;
        Stored::decode(&bytes, schema)
            .map_err(|reason| ModelError::Unusable { path: path.into(), reason })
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

    fn decode(bytes: &[u8], schema: &Schema) -> Result<Self, String> {
        let damaged = |error| format!("it is damaged, or not a safetensors file ({error})");
        let header = Header::read(&SafeTensors::read_metadata(bytes).map_err(damaged)?.1)?;
        if game_name(&header.game) != game_name(&schema.game) {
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
    fn read(metadata: &safetensors::tensor::Metadata) -> Result<Self, String> {
        let text = metadata.metadata().as_ref().and_then(|entries| entries.get(HEADER_KEY));
        let unreadable = |error| format!("its header is unreadable ({error})");
        let header: serde_json::Value =
            serde_json::from_str(text.ok_or("another program wrote it")?).map_err(unreadable)?;
        match header["format"].as_u64() {
            Some(format) if format > FORMAT => {
                Err(format!("its format is {format}, and this release reads up to {FORMAT}"))
            }
            _ => serde_json::from_value(header).map_err(unreadable),
        }
    }
}

/// [`Schema::game`] up to its slash: weights outlive a change in the version of the rules.
fn game_name(game: &str) -> Option<&str> {
    game.split('/').next()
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
