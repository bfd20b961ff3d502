//! The part of ONNX's protocol buffers that is needed here, with the standard's field numbers.

use prost::Message;

#[derive(Clone, PartialEq, Message)]
pub struct ModelProto {
    #[prost(int64, tag = "1")]
    pub ir_version: i64,
    #[prost(string, tag = "2")]
    pub producer_name: String,
    #[prost(string, tag = "3")]
    pub producer_version: String,
    /// A [`GraphProto`], left encoded for its checksum.
    #[prost(bytes, tag = "7")]
    pub graph: Vec<u8>,
    #[prost(message, repeated, tag = "8")]
    pub opset_import: Vec<OperatorSet>,
    #[prost(message, repeated, tag = "14")]
    pub metadata_props: Vec<Entry>,
}

#[derive(Clone, PartialEq, Message)]
pub struct OperatorSet {
    #[prost(int64, tag = "2")]
    pub version: i64,
}

#[derive(Clone, PartialEq, Message)]
pub struct Entry {
    #[prost(string, tag = "1")]
    pub key: String,
    #[prost(string, tag = "2")]
    pub value: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct GraphProto {
    #[prost(message, repeated, tag = "1")]
    pub node: Vec<Node>,
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(message, repeated, tag = "5")]
    pub initializer: Vec<Tensor>,
    #[prost(message, repeated, tag = "11")]
    pub input: Vec<ValueInfo>,
    #[prost(message, repeated, tag = "12")]
    pub output: Vec<ValueInfo>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Node {
    #[prost(string, repeated, tag = "1")]
    pub input: Vec<String>,
    #[prost(string, repeated, tag = "2")]
    pub output: Vec<String>,
    #[prost(string, tag = "4")]
    pub op_type: String,
    #[prost(message, repeated, tag = "5")]
    pub attribute: Vec<Attribute>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Attribute {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(float, optional, tag = "2")]
    pub f: Option<f32>,
    #[prost(int64, optional, tag = "3")]
    pub i: Option<i64>,
    #[prost(int64, repeated, packed = "false", tag = "8")]
    pub ints: Vec<i64>,
    #[prost(int32, tag = "20")]
    pub r#type: i32,
}

#[derive(Clone, PartialEq, Message)]
pub struct Tensor {
    #[prost(int64, repeated, packed = "false", tag = "1")]
    pub dims: Vec<i64>,
    #[prost(int32, tag = "2")]
    pub data_type: i32,
    #[prost(string, tag = "8")]
    pub name: String,
    #[prost(bytes, tag = "9")]
    pub raw_data: Vec<u8>,
}

#[derive(Clone, PartialEq, Message)]
pub struct ValueInfo {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, required, tag = "2")]
    pub r#type: Type,
    #[prost(string, tag = "3")]
    pub doc_string: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct Type {
    #[prost(message, required, tag = "1")]
    pub tensor_type: TensorType,
}

#[derive(Clone, PartialEq, Message)]
pub struct TensorType {
    #[prost(int32, tag = "1")]
    pub elem_type: i32,
    #[prost(message, required, tag = "2")]
    pub shape: Shape,
}

#[derive(Clone, PartialEq, Message)]
pub struct Shape {
    #[prost(message, repeated, tag = "1")]
    pub dim: Vec<Dimension>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Dimension {
    #[prost(int64, optional, tag = "1")]
    pub dim_value: Option<i64>,
    #[prost(string, optional, tag = "2")]
    pub dim_param: Option<String>,
}

/// A type that a tensor's entries can have.
pub trait Element: Copy {
    /// Its number in the standard.
    const TYPE: i32;

    fn bytes(self) -> impl IntoIterator<Item = u8>;
}

macro_rules! elements {
    ($($element:ty = $number:literal),*) => {$(
        impl Element for $element {
            const TYPE: i32 = $number;

            fn bytes(self) -> impl IntoIterator<Item = u8> {
                self.to_le_bytes()
            }
        }
    )*};
}

elements!(f32 = 1, u8 = 2, i8 = 3, i64 = 7);

impl Attribute {
    pub fn float(name: &str, value: f32) -> Self {
        Attribute { name: name.into(), f: Some(value), r#type: 1, ..Default::default() }
    }

    pub fn int(name: &str, value: i64) -> Self {
        Attribute { name: name.into(), i: Some(value), r#type: 2, ..Default::default() }
    }

    pub fn ints(name: &str, values: &[i64]) -> Self {
        Attribute { name: name.into(), ints: values.into(), r#type: 7, ..Default::default() }
    }
}

impl Dimension {
    pub fn fixed(length: usize) -> Self {
        Dimension { dim_value: Some(length as i64), dim_param: None }
    }

    pub fn dynamic(name: &str) -> Self {
        Dimension { dim_value: None, dim_param: Some(name.into()) }
    }
}

impl ValueInfo {
    pub fn new<T: Element>(name: &str, shape: &[&Dimension], meaning: &str) -> Self {
        let shape = Shape { dim: shape.iter().copied().cloned().collect() };
        let r#type = Type { tensor_type: TensorType { elem_type: T::TYPE, shape } };
        ValueInfo { name: name.into(), r#type, doc_string: meaning.into() }
    }
}
