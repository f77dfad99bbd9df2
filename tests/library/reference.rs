//! A plain breadth-first search for any goal and metric, which shares no code with the library.

use std::collections::HashMap;

use puzzlebase::slide::Move as Step;
use puzzlebase::{Answers, Metric, Move, Position, Run};

/// A character for each cell, with `0` for the blank.
pub type Cells = Vec<u8>;

/// Every state that reaches the goal within some distance.
pub struct Reference {
    #[cfg_attr(not(feature = "search"), allow(dead_code, reason = "the quick tests read it"))]
    pub goal: Cells,
    columns: usize,
    metric: Metric,
    pub distances: HashMap<Cells, u32>,
}

pub fn cells(text: &str) -> Cells {
    text.replace('/', "").into_bytes()
}

/// Every different order of these cells.
pub fn orders(cells: &[u8]) -> Vec<Cells> {
    let mut different = cells.to_vec();
    different.sort_unstable();
    different.dedup();
    let starting_with = |first: u8| {
        let mut rest = cells.to_vec();
        rest.remove(cells.iter().position(|&cell| cell == first).unwrap());
        orders(&rest).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if cells.is_empty() {
        vec![vec![]]
    } else {
        different.into_iter().flat_map(starting_with).collect()
    }
}

impl Reference {
    /// `spare` fills the goal's `?`. It searches whole layers, until it has `enough` states.
    pub fn new(goal: &str, spare: &str, metric: Metric, enough: usize) -> Self {
        let columns = goal.find('/').unwrap();
        let mut reference = Self { goal: cells(goal), columns, metric, distances: HashMap::new() };
        let fill = |spare: Cells| {
            let mut spare = spare.into_iter();
            Vec::from_iter(
                cells(goal).iter().map(|&c| if c == b'?' { spare.next().unwrap() } else { c }),
            )
        };
        let mut layer = Vec::from_iter(orders(spare.as_bytes()).into_iter().map(fill));
        for distance in 0.. {
            layer.retain(|state| {
                *reference.distances.entry(state.clone()).or_insert(distance) == distance
            });
            layer.sort_unstable();
            layer.dedup();
            if layer.is_empty() || reference.distances.len() >= enough {
                break;
            }
            layer =
                layer.iter().flat_map(|state| reference.neighbors(state)).map(|n| n.1).collect();
        }
        reference
    }

    /// In the order that breaks ties.
    pub fn neighbors(&self, state: &[u8]) -> Vec<(Run, Cells)> {
        let (columns, rows) = (self.columns as i32, (state.len() / self.columns) as i32);
        let start = state.iter().position(|&cell| cell == b'0').unwrap() as i32;
        let mut found = Vec::new();
        for (step, (down, right)) in Step::ALL.into_iter().zip([(-1, 0), (1, 0), (0, -1), (0, 1)]) {
            let (mut next, mut blank) = (state.to_vec(), start);
            for length in 1..=if self.metric == Metric::Multi { 50 } else { 1 } {
                let (row, column) = (blank / columns + down, blank % columns + right);
                if !(0..rows).contains(&row) || !(0..columns).contains(&column) {
                    break;
                }
                next.swap(blank as usize, (row * columns + column) as usize);
                blank = row * columns + column;
                found.push((Run { step: step.into(), length }, next.clone()));
            }
        }
        found
    }

    /// Sorted, so that a sample of them is the same on every run.
    pub fn states(&self) -> Vec<&Cells> {
        let mut states = Vec::from_iter(self.distances.keys());
        states.sort_unstable_by_key(|&state| (self.distances[state], state));
        states
    }

    pub fn solutions(&self, state: &[u8]) -> Vec<Vec<Run>> {
        let Some(closer) = self.distances[state].checked_sub(1) else {
            return vec![Vec::new()];
        };
        let steps = self.neighbors(state).into_iter();
        let steps = steps.filter(|(_, next)| self.distances.get(next) == Some(&closer));
        let paths = |(run, next): (Run, Cells)| {
            self.solutions(&next).into_iter().map(move |rest| [vec![run], rest].concat())
        };
        steps.flat_map(paths).collect()
    }

    /// A state as the library reads it. Each `*` becomes a number that no other cell has.
    pub fn board(&self, answers: &Answers, state: &[u8]) -> Position {
        let mut unused = (1..).filter(|&n| n > 9 || !state.contains(&(b'0' + n as u8)));
        let label = |&cell| match cell {
            b'*' => unused.next().unwrap().to_string(),
            cell => char::from(cell).to_string(),
        };
        let labels = Vec::from_iter(state.iter().map(label));
        let rows = Vec::from_iter(labels.chunks(self.columns).map(|row| row.join(" ")));
        answers.parse(&rows.join("/")).unwrap()
    }

    /// Holds every exact verb against this search.
    pub fn assert_answers(&self, answers: &Answers, state: &[u8]) {
        let (board, runs) = (&self.board(answers, state), self.solutions(state));
        let case = format!("{board} to {} in {}", answers.goal(), self.metric);
        let steps =
            |runs: &Vec<Run>| Vec::<Move>::from_iter(runs.iter().flat_map(|run| run.moves()));
        let solutions = Vec::from_iter(runs.iter().map(steps));
        let mut openings = Vec::from_iter(runs.iter().filter_map(|runs| runs.first().copied()));
        openings.dedup();
        assert_eq!(answers.is_solvable(board), Ok(true), "{case}");
        assert_eq!(answers.distance(board), Ok(Some(self.distances[state])), "{case}");
        assert_eq!(answers.solve(board).unwrap().unwrap().moves(), solutions[0], "{case}");
        assert_eq!(answers.best_runs(board), Ok(Some(openings)), "{case}");
        assert_eq!(answers.count_solutions(board), Ok(solutions.len() as u64), "{case}");
        let listed: Result<Vec<_>, _> = answers.solutions(board).unwrap().unwrap().collect();
        assert_eq!(listed.unwrap(), solutions, "{case}");
    }
}
