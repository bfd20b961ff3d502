//! Where nodes are stored. They are found by what their mover knows, so two ways to one position
//! share a node, and so do two deals that the mover cannot tell apart.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use tcg_game::Seat;

use crate::node::{Edge, Node};

/// The root is the first node.
pub(crate) const ROOT: u32 = 0;
/// The bytes of an entry in a hash table that is as full as it gets.
const INDEX_ENTRY: usize = 20;

pub(crate) struct Tree<A> {
    /// A node always follows its parent.
    nodes: Vec<Node>,
    edges: Vec<Edge<A>>,
    index: HashMap<u64, u32, FixedState>,
}

impl<A: Copy> Tree<A> {
    pub fn new() -> Self {
        Tree { nodes: Vec::new(), edges: Vec::new(), index: HashMap::default() }
    }

    pub fn root(&self) -> Option<(&Node, &[Edge<A>])> {
        self.nodes.first().map(|root| (root, &self.edges[root.edges()]))
    }

    #[inline]
    pub fn get(&mut self, id: u32) -> (&mut Node, &mut [Edge<A>]) {
        let node = &mut self.nodes[id as usize];
        let edges = &mut self.edges[node.edges()];
        (node, edges)
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<u32> {
        self.index.get(&key).copied()
    }

    pub fn add(&mut self, key: u64, seat: Seat, parent: u32, actions: &[A]) -> u32 {
        let (id, first) = (self.nodes.len() as u32, self.edges.len());
        self.edges.extend(actions.iter().copied().map(Edge::new));
        self.nodes.push(Node::new(key, seat, parent, first..self.edges.len()));
        self.index.insert(key, id);
        id
    }

    /// Whether another node fits in `memory`, though each container doubles when it grows.
    pub fn has_room(&self, options: usize, memory: usize) -> bool {
        let (nodes, edges) = (self.nodes.len() + 1, self.edges.len() + options);
        2 * Self::bytes(nodes, edges, nodes) <= memory && edges <= u32::MAX as usize
    }

    /// The bytes that are allocated.
    pub fn memory(&self) -> usize {
        Self::bytes(self.nodes.capacity(), self.edges.capacity(), self.index.capacity())
    }

    fn bytes(nodes: usize, edges: usize, entries: usize) -> usize {
        nodes * size_of::<Node>() + edges * size_of::<Edge<A>>() + entries * INDEX_ENTRY
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.index.clear();
    }

    /// Makes `root` the root, and drops all but its descendants.
    pub fn keep(&mut self, root: u32) {
        let mut new_ids = vec![None; self.nodes.len()];
        let (mut nodes, mut edges) = (0, 0);
        self.index.clear();
        for id in root as usize..self.nodes.len() {
            let node = self.nodes[id];
            let parent = if nodes == ROOT { Some(ROOT) } else { new_ids[node.parent as usize] };
            let Some(parent) = parent else { continue };
            self.edges.copy_within(node.edges(), edges as usize);
            let moved = &mut self.nodes[nodes as usize];
            *moved = node;
            (moved.parent, moved.first_edge) = (parent, edges);
            self.index.insert(node.key, nodes);
            new_ids[id] = Some(nodes);
            (nodes, edges) = (nodes + 1, edges + node.options);
        }
        self.nodes.truncate(nodes as usize);
        self.edges.truncate(edges as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_root_keeps_its_descendants_and_their_options() {
        let mut tree = Tree::new();
        for (key, parent) in [(0, 0), (1, 0), (2, 0), (3, 2), (4, 1), (5, 3), (6, 4)] {
            tree.add(key, Seat::Zero, parent, &vec![key; key as usize + 1]);
        }
        tree.keep(2);
        let found = Vec::from_iter((0..7).map(|key| tree.find(key)));
        assert_eq!(found, [None, None, Some(0), Some(1), None, Some(2), None]);
        let actions = Vec::from_iter(tree.edges.iter().map(|edge| edge.action));
        assert_eq!(actions, [&[2; 3][..], &[3; 4], &[5; 6]].concat());
        let (last, edges) = tree.get(2);
        assert_eq!((last.parent, edges.len(), edges[0].action), (1, 6, 5));
    }
}
