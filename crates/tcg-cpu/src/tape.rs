//! Reverse-mode differentiation. A *slope* is the loss's derivative by each entry of a matrix.

use std::{cell::RefCell, rc::Rc};

use crate::{
    buffer::Buffer,
    lanes::{update, vectorised},
};

/// Floats, row after row. An operation that is handed the only copy works in place.
#[derive(Clone)]
pub(crate) struct Matrix {
    pub values: Rc<Buffer>,
    pub columns: usize,
    pub node: Node,
}

impl Matrix {
    /// One that no weight has a part in.
    pub fn constant(values: Buffer, columns: usize) -> Self {
        let node = Node { step: None, len: values.len() };
        Matrix { values: Rc::new(values), columns, node }
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    pub fn into_values(self) -> Buffer {
        Rc::unwrap_or_clone(self.values)
    }
}

/// A matrix's place on the tape, which does not keep its values alive.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    step: Option<usize>,
    len: usize,
}

/// Passes the slope of an operation's result on to its inputs.
type Step<'a> = Box<dyn FnOnce(Buffer, &mut Slopes) + 'a>;

/// The operations of one forward pass, if a gradient is wanted.
pub(crate) struct Tape<'a>(Option<RefCell<Vec<Step<'a>>>>);

pub(crate) struct Slopes<'a> {
    by_step: Vec<Option<Buffer>>,
    /// Those of the weights, in their layout.
    pub gradient: &'a mut [f32],
}

impl<'a> Tape<'a> {
    pub fn new(records: bool) -> Self {
        Tape(records.then(RefCell::default))
    }

    pub fn record(
        &self,
        values: impl Into<Rc<Buffer>>,
        columns: usize,
        backward: impl FnOnce(Buffer, &mut Slopes) + 'a,
    ) -> Matrix {
        let step = self.0.as_ref().map(|steps| {
            steps.borrow_mut().push(Box::new(backward));
            steps.borrow().len() - 1
        });
        let values = values.into();
        Matrix { node: Node { step, len: values.len() }, values, columns }
    }

    /// Adds to `gradient` what follows from the slopes of the `outputs`.
    pub fn rewind(self, outputs: impl IntoIterator<Item = (Node, Buffer)>, gradient: &mut [f32]) {
        let steps = self.0.unwrap_or_default().into_inner();
        let mut slopes = Slopes { by_step: steps.iter().map(|_| None).collect(), gradient };
        outputs.into_iter().for_each(|(node, slope)| slopes.add(node, slope));
        for step in steps.into_iter().rev() {
            if let Some(slope) = slopes.by_step.pop().flatten() {
                step(slope, &mut slopes);
            }
        }
    }
}

impl Slopes<'_> {
    pub fn add(&mut self, node: Node, slope: Buffer) {
        match node.step.map(|step| &mut self.by_step[step]) {
            Some(Some(sum)) => vectorised!(update(sum, [&slope], |sum, [more]| sum + more)),
            Some(none) => *none = Some(slope),
            None => {}
        }
    }

    /// Lets `write` add to a node's slope, or overwrite it if it is told that it is the first.
    pub fn write(&mut self, node: Node, write: impl FnOnce(&mut [f32], bool)) {
        let Some(slope) = node.step.map(|step| &mut self.by_step[step]) else { return };
        let is_first = slope.is_none();
        write(slope.get_or_insert_with(|| Buffer::stale(node.len)), is_first);
    }

    /// Lets `add` add to any entries of a node's slope.
    pub fn add_into(&mut self, node: Node, add: impl FnOnce(&mut [f32])) {
        self.write(node, |slope, is_first| {
            if is_first {
                slope.fill(0.0);
            }
            add(slope);
        });
    }
}
