//! Walking down a distance table: solving, hints, counting and listing, for every table.

/// A puzzle whose table tells which moves lead towards the goal.
pub trait Descent {
    type Node: Clone + Ord;
    type Move: Copy;

    /// Every move, in the order that breaks ties.
    fn moves(&self) -> &[Self::Move];

    /// The node after `step`, if that is one move closer than `node`, which is at `distance` > 0.
    fn closer(&self, node: &Self::Node, distance: u32, step: Self::Move) -> Option<Self::Node>;

    /// The first optimal step from `node` whose move's index is `first` or later.
    #[inline(always)]
    fn next_step(
        &self,
        (node, distance): (&Self::Node, u32),
        first: usize,
    ) -> Option<(usize, Self::Node)> {
        // A plain loop: iterator adapters stay calls in a dependent's build, at twice the time.
        for index in first..self.moves().len() {
            if let Some(next) = self.closer(node, distance, self.moves()[index]) {
                return Some((index, next));
            }
        }
        None
    }

    /// Every optimal step, with its move's index.
    #[inline]
    fn optimal_steps(&self, from: (Self::Node, u32)) -> impl Iterator<Item = (usize, Self::Node)> {
        let first = if from.1 == 0 { None } else { self.next_step((&from.0, from.1), 0) };
        std::iter::successors(first, move |&(index, _)| {
            self.next_step((&from.0, from.1), index + 1)
        })
    }

    /// The moves of the first optimal solution, as they are found.
    #[inline]
    fn first_path(
        &self,
        (mut node, distance): (Self::Node, u32),
    ) -> impl Iterator<Item = Self::Move> {
        (1..=distance).rev().map_while(move |left| {
            let (index, next) = self.next_step((&node, left), 0)?;
            node = next;
            Some(self.moves()[index])
        })
    }

    fn first_solution(&self, start: (Self::Node, u32)) -> Vec<Self::Move> {
        let mut moves = Vec::with_capacity(start.1 as usize);
        self.first_path(start).for_each(|step| moves.push(step));
        moves
    }

    /// Carries path counts down one layer at a time, so each node is visited once. A count that
    /// is past 64 bits comes as `u64::MAX`.
    fn count_paths(&self, (node, distance): (Self::Node, u32)) -> u64 {
        let (mut layer, mut below) = (vec![(node, 1u64)], Vec::new());
        for left in (1..=distance).rev() {
            for (node, paths) in layer.drain(..) {
                let steps = self.optimal_steps((node, left));
                steps.for_each(|(_, next)| below.push((next, paths)));
            }
            below.sort_unstable();
            below.dedup_by(|later, kept| {
                let same = later.0 == kept.0;
                if same {
                    kept.1 = kept.1.saturating_add(later.1);
                }
                same
            });
            std::mem::swap(&mut layer, &mut below);
        }
        layer.iter().fold(0, |sum, &(_, paths)| sum.saturating_add(paths))
    }
}

/// Every optimal solution in order, keeping only the current path.
#[derive(Clone)]
pub struct Paths<D: Descent> {
    table: D,
    distance: u32,
    /// The nodes from the start down, each with the index of the next move to try from it.
    trail: Vec<(D::Node, usize)>,
}

impl<D: Descent> Paths<D> {
    pub fn new(table: D, (node, distance): (D::Node, u32)) -> Self {
        Self { table, distance, trail: vec![(node, 0)] }
    }
}

impl<D: Descent> Iterator for Paths<D> {
    type Item = Vec<D::Move>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (node, first) = self.trail.pop()?;
            let left = self.distance - self.trail.len() as u32;
            if left == 0 {
                let played = self.trail.iter().map(|&(_, next)| self.table.moves()[next - 1]);
                return Some(played.collect());
            }
            if let Some((index, next)) = self.table.next_step((&node, left), first) {
                self.trail.extend([(node, index + 1), (next, 0)]);
            }
        }
    }
}
