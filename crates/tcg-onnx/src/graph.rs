//! Writes down an ONNX graph. Asking twice for the same node or constant gives the same value.

use std::{cell::RefCell, collections::HashMap};

use prost::Message;

use crate::proto::{Attribute, Element, GraphProto, Node, Tensor, ValueInfo};

/// A tensor in a [`Graph`].
#[derive(Clone, Copy)]
pub struct Value(usize);

#[derive(Default)]
pub struct Graph(RefCell<Draft>);

#[derive(Default)]
struct Draft {
    proto: GraphProto,
    names: Vec<String>,
    /// Each value, by the encoding of what makes it.
    known: HashMap<Vec<u8>, Value>,
}

impl Graph {
    /// One of the graph's inputs.
    pub fn input(&self, name: &str) -> Value {
        self.define(name.into(), |_| name.into(), |_, _| ())
    }

    pub fn named<T: Element>(&self, name: &str, shape: &[usize], values: &[T]) -> Value {
        let add = |proto: &mut GraphProto, name| {
            proto.initializer.push(Tensor { name, ..tensor(shape, values) });
        };
        self.define(name.into(), |_| name.into(), add)
    }

    pub fn constant<T: Element>(&self, shape: &[usize], values: &[T]) -> Value {
        let tensor = tensor(shape, values);
        self.define(
            tensor.encode_to_vec(),
            |number| format!("constant{number}"),
            |proto, name| proto.initializer.push(Tensor { name, ..tensor }),
        )
    }

    pub fn scalar<T: Element>(&self, value: T) -> Value {
        self.constant(&[], &[value])
    }

    pub fn vector<T: Element>(&self, values: &[T]) -> Value {
        self.constant(&[values.len()], values)
    }

    pub fn op(&self, op: &str, inputs: &[Value]) -> Value {
        self.op_with(op, inputs, &[])
    }

    pub fn op_with(&self, op: &str, inputs: &[Value], attributes: &[Attribute]) -> Value {
        let node = self.node(op, inputs, attributes);
        self.define(
            node.encode_to_vec(),
            |number| format!("{op}{number}"),
            |proto, name| proto.node.push(Node { output: vec![name], ..node }),
        )
    }

    pub fn float(&self, x: Value) -> Value {
        self.op_with("Cast", &[x], &[Attribute::int("to", f32::TYPE.into())])
    }

    pub fn reshape(&self, x: Value, shape: &[i64]) -> Value {
        self.op("Reshape", &[x, self.vector(shape)])
    }

    pub fn unsqueeze(&self, x: Value, axes: &[i64]) -> Value {
        self.op("Unsqueeze", &[x, self.vector(axes)])
    }

    pub fn concat(&self, parts: [Value; 2], axis: i64) -> Value {
        self.op_with("Concat", &parts, &[Attribute::int("axis", axis)])
    }

    pub fn finish(&self, inputs: Vec<ValueInfo>, outputs: Vec<(Value, ValueInfo)>) -> GraphProto {
        let mut proto = std::mem::take(&mut self.0.borrow_mut().proto);
        for (value, info) in outputs {
            let output = vec![info.name.clone()];
            proto.node.push(Node { output, ..self.node("Identity", &[value], &[]) });
            proto.output.push(info);
        }
        GraphProto { name: "policy".into(), input: inputs, ..proto }
    }

    fn node(&self, op: &str, inputs: &[Value], attributes: &[Attribute]) -> Node {
        let names = &self.0.borrow().names;
        Node {
            input: inputs.iter().map(|value| names[value.0].clone()).collect(),
            output: Vec::new(),
            op_type: op.into(),
            attribute: attributes.into(),
        }
    }

    fn define(
        &self,
        key: Vec<u8>,
        name: impl FnOnce(usize) -> String,
        add: impl FnOnce(&mut GraphProto, String),
    ) -> Value {
        let Draft { proto, names, known } = &mut *self.0.borrow_mut();
        *known.entry(key).or_insert_with(|| {
            let name = name(names.len());
            add(proto, name.clone());
            names.push(name);
            Value(names.len() - 1)
        })
    }
}

fn tensor<T: Element>(shape: &[usize], values: &[T]) -> Tensor {
    Tensor {
        dims: shape.iter().map(|&side| side as i64).collect(),
        data_type: T::TYPE,
        name: String::new(),
        raw_data: values.iter().flat_map(|value| value.bytes()).collect(),
    }
}
