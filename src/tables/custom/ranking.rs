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

/// A kind, and how much a tile of it takes from any remainder.
#[derive(Clone, Copy)]
pub struct Code {
    kind: u32,
    weight: u32,
}

/// In a rank from [`Ranking::with_parity`]: set if an odd number of pairs are out of order.
pub const ODD: u32 = 1 << 31;

#[derive(Clone)]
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

    /// For tiles that all differ, though the first two are one kind. It gives the same ranks, but
    /// tells those two apart, and so can also tell whether an order is [`ODD`].
    pub fn with_parity(&self) -> Self {
        let tiles = self.kinds + 1;
        let mut apart = Self::new(&vec![1; tiles]);
        // There a remainder has a bit for each tile. Here the lowest two are one digit, in base 3.
        for left in 0..1usize << tiles {
            let number = (left & 1) + (left >> 1 & 1) + 3 * (left >> 2);
            let remainder = Remainder(((1 + number) * (self.kinds + 1)) as u32);
            for tile in 0..tiles {
                let smaller_left = (left & ((1 << tile) - 1)).count_ones();
                apart.steps[(1 + left) * (tiles + 1) + tile].offset =
                    self.step(remainder, tile.saturating_sub(1)).offset + smaller_left % 2 * ODD;
            }
        }
        apart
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

    /// A kind, as [`Self::rank`] reads it.
    pub fn code(&self, kind: usize) -> Code {
        Code { kind: kind as u32, weight: self.all().0 - self.step(self.all(), kind).rest.0 }
    }

    /// The rank of as many tiles as an order has, with any blanks, or `None` if they are no order.
    ///
    /// It is twice as quick as [`Self::steps`], since each remainder comes by subtraction and waits
    /// for no lookup. A kind that runs out borrows from the next digit, so the walk goes astray. But
    /// it cannot end on the last remainder then: no other way to get there takes so few tiles.
    #[inline(always)]
    pub fn rank(&self, tiles: impl Iterator<Item = Code>) -> Option<u32> {
        let (mut rank, mut rest) = (0u32, self.all().0);
        for Code { kind, weight } in tiles {
            rank = rank.wrapping_add(self.steps.get(rest.wrapping_add(kind) as usize)?.offset);
            rest = rest.wrapping_sub(weight);
        }
        (rest == self.none().0).then_some(rank)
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

    #[test]
    fn only_an_order_has_a_rank() {
        let ranking = Ranking::new(&[1, 2, 1, 2]);
        for number in 0..5usize.pow(6) {
            let kinds = (0..6).map(|place| number / 5usize.pow(place) % 5);
            let Step { offset, rest } = ranking.steps(ranking.all(), kinds.clone());
            let rank = ranking.rank(kinds.map(|kind| ranking.code(kind)));
            assert_eq!(rank, (rest == ranking.none()).then_some(offset));
        }
    }

    #[test]
    fn parity_counts_the_pairs_out_of_order() {
        let (ranking, mut tiles) = (Ranking::new(&[2, 1, 1, 1]), [0usize, 1, 2, 3, 4]);
        let apart = ranking.with_parity();
        for _ in 0..120 {
            let pairs = (0..5).flat_map(|b| (0..b).filter(move |&a| tiles[a] > tiles[b])).count();
            let rank =
                ranking.steps(ranking.all(), tiles.map(|tile| tile.saturating_sub(1))).offset;
            let codes = tiles.into_iter().map(|tile| apart.code(tile));
            assert_eq!(apart.rank(codes), Some(rank + pairs as u32 % 2 * ODD));
            next_order(&mut tiles);
        }
    }
}
