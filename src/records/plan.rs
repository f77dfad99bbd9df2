//! Step 2: the column for each part, from the evidence and the flags alone. The table in
//! `docs/records.md` has the rules.

use super::evidence::{Column, Evidence, Kind};
use super::fields::{Columns, Fields};
use super::names::Fit;
use super::options::{Value, Wanted};
use super::values::FEWEST_CELLS;
use crate::error::Error;
use crate::model::shape::Shape;
use crate::wording::counted;

/// A part that is absent has no columns.
#[derive(Clone, Default)]
pub struct Plan {
    pub board: Columns,
    pub goal: Columns,
    pub value: Columns,
    /// If the names of the cells give one.
    pub size: Option<Shape>,
    /// Whether the moves are the rest of the record, or a column each, and so need a second look.
    pub has_spread_moves: bool,
    /// Columns such as `rows`, which are only compared with each board.
    pub sizes: Columns,
    pub notes: Vec<String>,
}

/// The plan for most of a file, and a record of it. Objects with other keys keep to it.
pub type Lead<'a> = (&'a Plan, &'a Fields);

pub fn plan(evidence: &Evidence, wanted: &Wanted, lead: Option<Lead>) -> Result<Plan, Error> {
    let first = &evidence.first;
    // Moves with commas between them may spill over.
    if first.overflows() && !wanted.wants_moves() {
        let (count, named) = (counted(first.len(), "field"), first.names.len());
        return Err(Error::invalid(format!("this record has {count}, but the header has {named}")));
    }
    let is_taken = vec![false; first.len()];
    let mut planner = Planner { evidence, first, lead, is_taken, plan: Plan::default() };
    let mut flagged = |flag: Option<&String>| {
        flag.map_or(Ok(Vec::new()), |flag| Ok::<_, Error>(planner.take(first.find(flag)?)))
    };
    let (board, value) = (flagged(wanted.board.as_ref())?, flagged(wanted.chosen_value())?);
    let goal = flagged(wanted.goal.as_ref())?;
    planner.plan = Plan { board, goal, value, ..Plan::default() };
    if wanted.goal.is_none() {
        planner.find_goal()?;
    }
    if wanted.board.is_none() {
        planner.find_board()?;
    }
    match wanted.value {
        Some(Value::Moves(None) | Value::Reply(None)) => planner.find_moves()?,
        Some(Value::Estimate(None)) => planner.find_estimate()?,
        _ => {}
    }
    if first.overflows() {
        planner.spill_moves()?;
    }
    let sizes = planner.free(|c| c.kind == Kind::Single && c.name.is_size);
    Ok(Plan { sizes: sizes.iter().map(|column| column.fields[0]).collect(), ..planner.plan })
}

struct Planner<'a> {
    evidence: &'a Evidence,
    first: &'a Fields,
    lead: Option<Lead<'a>>,
    is_taken: Vec<bool>,
    plan: Plan,
}

type Candidates<'a> = Vec<&'a Column>;

/// Those that pass, or all if none does.
fn preferring<'a>(all: Candidates<'a>, test: impl Fn(&Column) -> bool) -> Candidates<'a> {
    let best = Vec::from_iter(all.iter().copied().filter(|column| test(column)));
    if best.is_empty() { all } else { best }
}

impl<'a> Planner<'a> {
    fn find_goal(&mut self) -> Result<(), Error> {
        let has_larger = self.evidence.columns.iter().any(|column| column.holds.boards > 0);
        let holds_goals = |Column { holds, .. }: &Column| {
            holds.boards + holds.goal_names > 0
                || holds.mostly(holds.near_misses)
                || (!has_larger && holds.mostly(holds.look_alikes + holds.board_like))
        };
        // A `goal` that holds anything but marks is one, so that a bad goal is an error.
        let is_called_goal = |Column { name, holds, .. }: &Column| {
            (name.goal == Fit::Exact && holds.marks < holds.filled.max(1))
                || (name.is_final && holds.filled == 0)
        };
        let goals = self.free(|c| is_called_goal(c) || (c.name.may_be_goal() && holds_goals(c)));
        let goals =
            preferring(preferring(goals, holds_goals), |c| is_called_goal(c) && !c.name.is_final);
        let goals = preferring(goals, |c| c.name.goal.max(c.name.weak_goal) == Fit::Exact);
        let Some(goal) = self.only(&goals, "goal")? else {
            let is_text = |c: &Column| c.holds.filled > c.holds.marks.max(c.holds.numbers);
            let unused = self.free(|c| c.name.weak_goal == Fit::Exact && is_text(c));
            self.note(&unused, |names| format!("found no goal in {names} (see --goal-column)"));
            return Ok(());
        };
        // `solved_state` is the board of a file that has no other.
        let may_be_board = |c: &Column| {
            let Column { holds, name, .. } = c;
            let is_blank_before = holds.filled == 0 && c.fields[0] < goal.fields[0];
            let is_beside_usual_goal =
                goal.holds.mostly(goal.holds.goal_names) && holds.marks < holds.filled.max(1);
            let holds_boards = holds.boards > 0 || holds.mostly(holds.near_misses);
            let may_be_bad = (is_blank_before || is_beside_usual_goal) && !name.is_bookkeeping;
            c.fields[0] != goal.fields[0]
                && (holds_boards || may_be_bad || name.start == Fit::Exact || c.is_cells())
        };
        let has_board = !self.plan.board.is_empty() || self.lead.is_some() || !has_larger;
        if is_called_goal(goal) || has_board || !self.free(may_be_board).is_empty() {
            self.plan.goal =
                self.choose(goal, "goal", goal.name.goal == Fit::Exact || goal.holds.filled == 0);
        }
        Ok(())
    }

    fn find_board(&mut self) -> Result<(), Error> {
        let first = self.first;
        if let Some(index) = self.as_in_lead(|plan| &plan.board) {
            self.plan.board = self.take(vec![index]);
            return Ok(());
        }
        let free = self.free(|c| c.name.moves != Fit::Exact && !self.is_passed_over(c));
        let those = |test: &dyn Fn(&Column) -> bool| {
            Vec::from_iter(free.iter().copied().filter(|column| test(column)))
        };
        let is_named = |c: &Column| c.name.start == Fit::Exact && !first.overflows();
        let is_typo = |c: &Column| !c.name.is_id && c.holds.mostly(c.holds.near_misses);
        // A student's number may read as a board, so an id is one only if nothing else can be.
        let may_be_id = free.iter().any(|c| {
            !c.name.is_id && (c.holds.boards > 0 || is_typo(c) || c.name.start > Fit::None)
        });
        let mut holders = those(&|c| {
            matches!(c.kind, Kind::Single | Kind::Family)
                && c.holds.boards > 0
                && !(c.name.is_id && may_be_id)
        });
        if holders.is_empty() {
            holders = self.runs()?;
        }
        let named = Vec::from_iter(holders.iter().copied().filter(|c| c.name.start == Fit::Exact));
        let candidates = if !named.is_empty() {
            preferring(named, |c| c.name.is_board)
        } else if holders.is_empty() {
            let mut all = self.meant_for_boards(free.clone());
            if !all.is_empty() {
                all.extend(self.free(|c| c.name.moves == Fit::Exact && c.holds.boards > 0));
            }
            all
        } else {
            // Under a board's name, ids and words are passed over, but nothing that may be a board.
            let is_other = |Column { holds, .. }: &Column| {
                let is_id = holds.numbers == holds.filled && holds.look_alikes < holds.filled;
                holds.near_misses == 0
                    && holds.filled > 0
                    && (is_id || holds.filled > holds.look_alikes + 1)
            };
            let mostly_boards = |c: &Column| c.holds.mostly(c.holds.boards + c.holds.near_misses);
            let mut all = preferring(holders.clone(), mostly_boards);
            all.extend(those(&|c| {
                c.holds.boards == 0 && (is_typo(c) || (is_named(c) && !is_other(c)))
            }));
            all.sort_by_key(|column| column.fields[0]);
            all
        };
        let board = self.only(&candidates, "board")?.ok_or_else(|| self.no_board())?;
        let is_plain =
            board.name.start == Fit::Exact || (first.names.is_empty() && board.fields[0] == 0);
        self.plan.board = self.choose(board, "board", is_plain);
        self.plan.size = board.size;
        if board.may_be_transposed {
            let note = "read the cells in the file's order: x was taken for the row";
            self.plan.notes.push(note.into());
        }
        let spare = self.free(|c| {
            c.kind != Kind::AllButLast && !c.name.is_id && c.holds.mostly(c.holds.boards)
        });
        self.note(&spare, |names| {
            format!("did not use the boards in {names} (see --board-column and --goal-column)")
        });
        Ok(())
    }

    /// Unnamed cells. A number beside them may by chance make a second run, in some of the records.
    fn runs(&self) -> Result<Candidates<'a>, Error> {
        let mut is_cell = vec![false; self.first.len()];
        for family in self.free(|c| c.kind == Kind::Family && c.fields.len() > FEWEST_CELLS) {
            family.fields.iter().for_each(|&index| is_cell[index] = true);
        }
        let mut runs = self.free(|c| c.kind == Kind::Run && !c.fields.iter().all(|&i| is_cell[i]));
        let strength = |column: &Column| (column.fields.len(), column.holds.boards);
        let Some(best) = runs.iter().copied().max_by_key(|column| strength(column)) else {
            return Ok(self.free(|c| c.kind == Kind::AllButLast && c.holds.boards > 0));
        };
        if best.holds.mostly(best.holds.parts_of_larger) {
            let cells = self.first.list([&best.fields]);
            let cause =
                "these cells look like part of a larger board (use --size or --board-column)";
            return Err(Error::invalid(format!("in {cells}: {cause}")));
        }
        let is_apart = |c: &Column| c.fields[0].abs_diff(best.fields[0]) >= best.fields.len();
        runs.retain(|c| strength(c) == strength(best) || is_apart(c));
        Ok(runs)
    }

    /// Where no column surely holds boards: 2x2 boards, or else the column whose errors to report.
    fn meant_for_boards(&self, mut all: Candidates<'a>) -> Candidates<'a> {
        let Fields { names, are_json, .. } = self.first;
        let is_short = self.first.len() <= 2 && (names.is_empty() || are_json.is_empty());
        let has_small = |c: &Column| {
            let is_placed = is_short && !c.name.is_id && (c.fields[0] == 0 || c.holds.numbers == 0);
            c.holds.look_alikes > 0
                && (c.name.start > Fit::None || c.kind != Kind::Single || is_placed)
        };
        let is_mistyped =
            |c: &Column| c.kind == Kind::Single && c.holds.board_like + c.holds.near_misses > 0;
        all.retain(|c| has_small(c) || c.is_cells() || is_mistyped(c) || c.name.start > Fit::None);
        all.dedup_by(|one, other| one.fields == other.fields);
        let mut all = preferring(preferring(all, has_small), |c| c.name.start == Fit::Exact);
        if !all.iter().any(|column| has_small(column)) {
            all = preferring(preferring(all, |c| c.name.is_board), Column::is_cells);
            all.truncate(1);
        }
        preferring(all, |c| c.name.is_board)
    }

    fn no_board(&self) -> Error {
        let place =
            self.lead.map_or(self.first.list_all(), |(plan, lead)| lead.list([&plan.board]));
        Error::invalid(format!("there is no board in {place}"))
    }

    fn find_moves(&mut self) -> Result<(), Error> {
        let (first, after_board) = (self.first, self.after_board());
        if first.names.is_empty() || (first.overflows() && after_board >= first.names.len()) {
            self.plan.value = (after_board..first.len()).collect();
            self.plan.has_spread_moves = true;
            let cause = "no moves follow the board: part them from it with a tab or a comma";
            return (after_board < first.len()).then_some(()).ok_or_else(|| Error::invalid(cause));
        }
        let spread = self.spread_moves();
        let is_spread =
            |c: &Column| spread.is_some_and(|s| s.fields.binary_search(&c.fields[0]).is_ok());
        let has_lead_moves = self.as_in_lead(|plan| &plan.value).is_some();
        let free = self.free(|c| {
            c.kind == Kind::Single && !is_spread(c) && (has_lead_moves || !self.is_passed_over(c))
        });
        let holds_moves = |Column { name, holds, .. }: &Column| match name.moves {
            Fit::None => {
                !name.is_key && !name.is_id && (holds.mostly(holds.lists) || holds.sure_lists > 0)
            }
            _ => holds.moves + holds.boards > 0 || holds.mostly(holds.glued_tiles),
        };
        let is_count = |c: &Column| c.holds.filled > 0 && c.holds.numbers == c.holds.filled;
        let (mut holders, mut named): (Candidates, Candidates) =
            free.iter().partition(|c| holds_moves(c));
        holders.extend(spread);
        named.retain(|c| c.name.moves > Fit::None);
        if holders.is_empty() {
            named.retain(|c| c.name.moves == Fit::Exact || !is_count(c) || c.holds.marks == 0);
            holders = preferring(named.clone(), |c| c.name.moves == Fit::Exact);
        } else if holders[0].name.moves == Fit::None && spread.is_none() {
            holders.extend(named.iter().filter(|c| c.name.moves == Fit::Exact && !is_count(c)));
        }
        let is_only_other = first.names.len() == 2 && after_board == 1;
        if holders.is_empty() && is_only_other && self.lead.is_none() {
            holders.extend(free.iter().find(|c| !c.name.is_bookkeeping));
        }
        let Some(moves) = self.only(&holders, "moves")? else {
            // Among objects that have an answer, one without has no moves.
            let all = first.list_all();
            let cause =
                format!("no column has the moves: the record has {all} (use --moves-column)");
            return self.lead.map(drop).ok_or_else(|| Error::invalid(cause));
        };
        self.plan.value = self.choose(moves, "moves", moves.name.moves == Fit::Exact);
        self.plan.has_spread_moves = moves.kind == Kind::Family;
        named.retain(|c| !self.is_taken[c.fields[0]] && !is_count(c));
        self.note(&named, |names| format!("found no moves in {names} (see --moves-column)"));
        let spare = self.free(|c| c.holds.lists > 0 && !c.name.is_key && !c.name.is_id);
        self.note(&spare, |names| format!("did not use the moves in {names} (see --moves-column)"));
        Ok(())
    }

    /// A family with a move in each column.
    fn spread_moves(&self) -> Option<&'a Column> {
        let is_spread = |family: &Column| {
            // A family's fields are among the first columns, which are the single ones in order.
            let members = || family.fields.iter().map(|&index| &self.evidence.columns[index].holds);
            let tiles = |count| if family.name.is_step { count } else { 0 };
            let steps: u32 = members().map(|holds| holds.steps + tiles(holds.numbers)).sum();
            let filled: u32 = members().map(|holds| holds.filled).sum();
            family.fields.is_sorted()
                && (2 * steps > filled || (filled == 0 && family.name.is_step))
        };
        self.free(|c| c.kind == Kind::Family && !c.name.is_key && is_spread(c)).first().copied()
    }

    /// Gives the moves the fields past the end of the header, if theirs is its last column.
    fn spill_moves(&mut self) -> Result<(), Error> {
        let (named, after_board) = (self.first.names.len(), self.after_board());
        let start = match self.plan.value[..] {
            _ if after_board >= named => after_board,
            [start, ..] if self.plan.value.contains(&(named - 1)) => start,
            _ => return Err(Error::invalid("this record has more fields than the header")),
        };
        self.plan.value = (start..self.first.len()).collect();
        self.plan.has_spread_moves = true;
        Ok(())
    }

    fn find_estimate(&mut self) -> Result<(), Error> {
        let is_number = |c: &Column| !c.name.is_bookkeeping && c.holds.mostly(c.holds.numbers);
        let has_name = |c: &Column| self.first.names.get(c.fields[0]) != Some("");
        let all = self.free(|c| {
            c.kind == Kind::Single && has_name(c) && (c.name.is_estimate || is_number(c))
        });
        let none =
            || Error::invalid("no column has a number for an estimate (use --estimate-column)");
        let estimate =
            self.only(&preferring(all, |c| c.name.is_estimate), "estimate")?.ok_or_else(none)?;
        let is_plain = estimate.name.is_estimate || self.first.names.is_empty();
        self.plan.value = self.choose(estimate, "estimate", is_plain);
        Ok(())
    }

    fn free(&self, test: impl Fn(&Column) -> bool) -> Candidates<'a> {
        let is_free = |column: &Column| !column.fields.iter().any(|&index| self.is_taken[index]);
        self.evidence.columns.iter().filter(|column| is_free(column) && test(column)).collect()
    }

    /// The one candidate for a part, if there is any.
    fn only(&self, all: &[&'a Column], part: &str) -> Result<Option<&'a Column>, Error> {
        if all.len() > 1 {
            let all = self.first.list(all.iter().map(|column| &column.fields));
            let cause = format!("the {part} could be in any of {all} (use --{part}-column)");
            return Err(Error::invalid(cause));
        }
        Ok(all.first().copied())
    }

    fn take(&mut self, fields: Columns) -> Columns {
        fields.iter().for_each(|&index| self.is_taken[index] = true);
        fields
    }

    /// Takes a column, with a note unless the choice is plain to see.
    fn choose(&mut self, column: &Column, part: &str, is_plain: bool) -> Columns {
        if !is_plain {
            self.note(&[column], |name| {
                format!("took {name} for the {part} (see --{part}-column)")
            });
        }
        self.take(column.fields.clone())
    }

    fn note(&mut self, columns: &[&Column], word: impl Fn(String) -> String) {
        if !columns.is_empty() {
            self.plan.notes.push(word(self.first.list(columns.iter().map(|c| &c.fields))));
        }
    }

    fn after_board(&self) -> usize {
        self.plan.board.iter().max().map_or(0, |last| last + 1)
    }

    /// The field with the name that a part has in the lead.
    fn as_in_lead(&self, part: fn(&Plan) -> &Columns) -> Option<usize> {
        let (plan, lead) = self.lead?;
        let [index] = part(plan)[..] else { return None };
        self.first.position(lead.names.get(index)?)
    }

    /// Whether the lead has this column too, where it did not get the part that is sought.
    fn is_passed_over(&self, column: &Column) -> bool {
        let is_in =
            |lead: &Fields| lead.names.iter().any(|name| name == self.first.name(column.fields[0]));
        let holds_some =
            column.holds.boards + column.holds.moves > 0 || column.name.moves > Fit::None;
        column.kind == Kind::Single && holds_some && self.lead.is_some_and(|(_, lead)| is_in(lead))
    }
}
