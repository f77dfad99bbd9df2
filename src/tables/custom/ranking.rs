//! Numbers the orders of a puzzle's tiles, as a dictionary would list them.
//!
//! Read from the left, an order passes through *remainders*: the numbers of tiles of each kind that
//! are still to come. Its rank is the sum of one offset for each tile, which counts the orders that
//! have a smaller kind in that place. With the kinds `a a b`, the ranks are `aab` 0, `aba` 1, `baa` 2.
//!
//! Saved tables depend on these ranks: a change here needs a new format version.

/// What one tile does to a rank.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub offset: u32,
    pub rest: Remainder,
}

/// Where a remainder's steps start, among all the steps.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Remainder(pub u32);

impl Remainder {
    /// Where a tile leads if none of its kind was left. Nothing leads out of it.
    pub const IMPOSSIBLE: Self = Self(0);
}

pub struct Ranking {
    /// For each remainder, a step for each kind, and then one for the blank, which changes nothing.
    steps: Vec<Step>,
    /// By remainder: in how many orders its tiles can come.
    orders: Vec<u32>,
    kinds: usize,
}

impl Ranking {
    /// `counts` is by kind. The orders must fit in 32 bits.
    pub fn new(counts: &[usize]) -> Self {
        let (kinds, width) = (counts.len(), counts.len() + 1);
        let (mut steps, mut orders) = (vec![Step::default(); width], vec![0]);
        // A remainder is a number with a digit for each kind, so a tile leads to an earlier one.
        let remainders: usize = counts.iter().map(|count| count + 1).product();
        for number in 0..remainders {
            let (mut offset, mut weight) = (0, 1);
            for &count in counts {
                let is_left = number / weight % (count + 1) > 0;
                let rest = if is_left { 1 + number - weight } else { 0 };
                steps.push(Step { offset, rest: Remainder((rest * width) as u32) });
                offset += orders[rest];
                weight *= count + 1;
            }
            steps.push(Step { offset: 0, rest: Remainder(((1 + number) * width) as u32) });
            orders.push(offset.max(1));
        }
        Self { steps, orders, kinds }
    }

    /// The number of kinds, which is also the kind of the blank.
    #[inline]
    pub fn kinds(&self) -> usize {
        self.kinds
    }

    /// Before the first tile.
    #[inline]
    pub fn all(&self) -> Remainder {
        Remainder((self.steps.len() - self.kinds - 1) as u32)
    }

    /// After the last tile.
    #[inline]
    pub fn none(&self) -> Remainder {
        Remainder(self.kinds as u32 + 1)
    }

    #[inline]
    pub fn step(&self, from: Remainder, kind: usize) -> Step {
        self.steps[from.0 as usize + kind]
    }

    /// The kinds that can come next, with their steps.
    pub fn choices(&self, from: Remainder) -> impl Iterator<Item = (usize, Step)> {
        let steps = (0..self.kinds).map(move |kind| (kind, self.step(from, kind)));
        steps.filter(|(_, step)| step.rest != Remainder::IMPOSSIBLE)
    }

    pub fn orders(&self, of: Remainder) -> u32 {
        self.orders[of.0 as usize / (self.kinds + 1)]
    }

    /// Several tiles as one step.
    #[inline]
    pub fn steps(&self, from: Remainder, kinds: impl IntoIterator<Item = usize>) -> Step {
        kinds.into_iter().fold(Step { offset: 0, rest: from }, |sum, kind| {
            let Step { offset, rest } = self.step(sum.rest, kind);
            Step { offset: sum.offset + offset, rest }
        })
    }

    /// The order that has this rank.
    pub fn order(&self, mut rank: u32) -> impl Iterator<Item = usize> {
        let mut rest = self.all();
        std::iter::from_fn(move || {
            let (kind, step) =
                self.choices(rest).take_while(|(_, step)| step.offset <= rank).last()?;
            (rank, rest) = (rank - step.offset, step.rest);
            Some(kind)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::tiles::next_order;

    #[test]
    fn ranks_count_the_orders_of_a_dictionary() {
        let (ranking, mut kinds) = (Ranking::new(&[2, 1, 3, 1]), [0, 0, 1, 2, 2, 2, 3]);
        for rank in 0..420 {
            assert_eq!(ranking.steps(ranking.all(), kinds).offset, rank);
            assert!(ranking.order(rank).eq(kinds));
            assert_eq!(next_order(&mut kinds), rank < 419);
        }
        assert_eq!(ranking.orders(ranking.all()), 420);
        assert!(ranking.steps(ranking.all(), [1, 1, 0]).rest == Remainder::IMPOSSIBLE);
    }
}
