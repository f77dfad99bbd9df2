//! The way back from any board of a beam, in a byte for each board.

use crate::model::slide::Move;

#[derive(Default)]
pub struct Trail {
    /// For each node of each depth, a bit for each move whose child was kept.
    families: Vec<u8>,
    /// Where each depth starts among those.
    depths: Vec<usize>,
}

impl Trail {
    pub fn clear(&mut self) {
        self.families.clear();
        self.depths.clear();
    }

    pub fn bytes(&self) -> usize {
        self.families.len()
    }

    /// Adds a depth, whose nodes have no children yet.
    pub fn deepen(&mut self, nodes: usize) -> &mut [u8] {
        let start = self.families.len();
        self.depths.push(start);
        self.families.resize(start + nodes, 0);
        &mut self.families[start..]
    }

    pub fn deepest(&self) -> &[u8] {
        &self.families[self.depths.last().copied().unwrap_or(0)..]
    }

    /// Children are in their parents' order, so the nth bit of a depth made the nth child.
    pub fn moves_to(&self, depth: usize, mut number: usize) -> Vec<Move> {
        let mut moves = vec![Move::Up; depth];
        for (step, &start) in moves.iter_mut().zip(&self.depths).rev() {
            for (parent, &kept) in self.families[start..].iter().enumerate() {
                let count = kept.count_ones() as usize;
                if number < count {
                    let mut steps = Move::ALL.into_iter().filter(|&m| kept >> m as u8 & 1 == 1);
                    (*step, number) = (steps.nth(number).expect("it has so many bits"), parent);
                    break;
                }
                number -= count;
            }
        }
        moves
    }
}
