//! Step 2: the column for each part, from the evidence and the flags alone. Where two readings are
//! possible, it is an error that names the flag. `docs/records.md` has the rules.

use std::collections::HashSet;

use puzzlebase::{Metric, Shape};

use super::columns::{Column, Evidence, Keys};
use super::names::{Fit, Name, Setting};
use super::options::{Reading, Value};
use super::rivals::{holds_moves, rivals};
use super::values::{FEWEST_CELLS, is_goal, is_near_miss, number, resembles_whole_board};
use crate::problem::Problem;

/// A part that is absent has no keys.
#[derive(Clone, Default)]
pub struct ColumnPlan {
    pub board: Keys,
    pub goal: Keys,
    pub value: Keys,
    /// Whether the moves go on to the end of the record, one in each field.
    pub spills: bool,
    /// If the names of the cells give one.
    pub shape: Option<Shape>,
    pub settings: Vec<(Setting, String)>,
    /// The board's and the goal's columns, for a message.
    pub board_name: String,
    pub goal_name: String,
    /// The columns whose later values cannot change the plan.
    pub settled: HashSet<String>,
    /// Whether a column with an unknown name is unused, and no flag makes it harmless.
    pub needs_evidence: bool,
    /// The flags that would give this plan.
    pub flags: String,
    pub notes: Vec<String>,
}

pub fn plan(evidence: &Evidence, reading: &Reading) -> Result<ColumnPlan, Problem> {
    let wanted = &reading.wanted;
    if ["columns", "data"].iter().all(|key| evidence.keys.iter().any(|own| own == key)) {
        return Err(nested_table("data"));
    }
    let mut planner =
        Planner { evidence, reading, taken: HashSet::new(), plan: ColumnPlan::default() };
    let mut flagged = |flag: &Option<String>| {
        flag.as_ref()
            .map_or(Ok(Keys::new()), |flag| evidence.find(flag).map(|keys| planner.take(keys)))
    };
    let (board, goal, value) =
        (flagged(&wanted.board)?, flagged(&wanted.goal)?, flagged(&wanted.value_column)?);
    planner.plan = ColumnPlan { board, goal, value, ..ColumnPlan::default() };
    if wanted.goal.is_none() {
        planner.find_goal()?;
    }
    if wanted.board.is_none() {
        planner.find_board()?;
    }
    match wanted.value.filter(|_| wanted.value_column.is_none()) {
        Some(Value::Moves | Value::Reply) => planner.find_moves()?,
        Some(Value::Estimate) => planner.find_estimate()?,
        _ => {}
    }
    if wanted.board.is_none() {
        planner.must_have_one_board()?;
    }
    Ok(planner.finish())
}

struct Planner<'a> {
    evidence: &'a Evidence<'a>,
    reading: &'a Reading,
    taken: HashSet<String>,
    plan: ColumnPlan,
}

type Candidates<'a> = Vec<&'a Column>;

/// Those that pass, or all if none does.
fn preferring<'a>(all: Candidates<'a>, test: impl Fn(&Column) -> bool) -> Candidates<'a> {
    let best = Vec::from_iter(all.iter().copied().filter(|column| test(column)));
    if best.is_empty() { all } else { best }
}

fn nested_table(key: &str) -> Problem {
    Problem::new(format!(
        "the boards are nested in {}: give a list of records, each with its board as a field \
         (in pandas, orient=\"records\"), or name one with --board-column",
        crate::wording::quote(key)
    ))
}

impl<'a> Planner<'a> {
    /// Whether most of a column's values would be like the other boards, but for a typo.
    fn has_typos(&self, column: &Column) -> bool {
        let values = self.evidence.columns.iter().flat_map(|column| &column.values);
        let mut boards = values.filter(|seen| seen.board.is_some() && !seen.is_look_alike);
        let model = column.any(|seen| resembles_whole_board(&seen.text)).then(|| boards.next());
        !column.name.is_id
            && column.keys.len() == 1
            && model.is_some_and(|model| {
                column.mostly(|seen| {
                    let is_typo = |text: &str| {
                        model.map_or(
                            !text.contains([':', '-', '.']) && resembles_whole_board(text),
                            |model| is_near_miss(text, &model.text),
                        )
                    };
                    seen.board.is_none() && !seen.text.starts_with('{') && is_typo(&seen.text)
                })
            })
    }

    fn find_goal(&mut self) -> Result<(), Problem> {
        let has_larger = self.evidence.columns.iter().any(Column::has_boards);
        let holds_goals = |c: &Column| {
            c.has_boards()
                || c.any(|seen| is_goal(&seen.text))
                || self.has_typos(c)
                || (!has_larger && c.mostly(|seen| seen.is_look_alike))
        };
        // A `goal` is one even if it is bad or empty, unless it holds marks or the key's moves.
        let is_mark = |text: &str| {
            text.trim().len() < FEWEST_CELLS || number(text).is_some_and(|n| n.abs() <= 100.0)
        };
        let is_called_goal = |c: &Column| {
            c.name.goal == Fit::Exact
                && !c.mostly(|seen| is_mark(&seen.text) || seen.text.starts_with('{'))
                && !holds_moves(c, false)
        };
        let goals = self.free(|c| is_called_goal(c) || (c.name.may_be_goal() && holds_goals(c)));
        let goals = preferring(preferring(goals, holds_goals), |c| c.name.goal == Fit::Exact);
        let goals = preferring(goals, |c| c.name.goal.max(c.name.end) == Fit::Exact);
        let Some(goal) = self.only(goals, "goal")? else {
            return Ok(());
        };
        // `solved_state` is the board of a file that has no other.
        let may_be_board = |c: &Column| {
            let holds_boards = c.has_boards() || self.has_typos(c) || c.keys.len() >= FEWEST_CELLS;
            !goal.keys.contains(&c.keys[0])
                && (holds_boards
                    || c.name.start > Fit::None
                    || (c.values.is_empty() && !c.name.is_known()))
        };
        if goal.name.goal < Fit::Exact
            && has_larger
            && self.plan.board.is_empty()
            && self.free(may_be_board).is_empty()
        {
            return Ok(());
        } else if goal.name.goal == Fit::None && self.reading.wanted.wants_moves() {
            let cause =
                "this may be the goal, or where the player ended (use --goal-column, or --goal)";
            let problem = Problem::new(cause).within(self.evidence.list(&goal.keys));
            return if self.reading.has_goal { Ok(()) } else { Err(problem) };
        }
        self.plan.goal = self.choose(goal, "goal", goal.name.goal == Fit::Exact);
        Ok(())
    }

    fn find_board(&mut self) -> Result<(), Problem> {
        let evidence = self.evidence;
        let is_named = |c: &Column| c.name.start == Fit::Exact;
        let may_hold = |c: &Column| {
            c.has_boards() && !(c.name.moves == Fit::Exact && self.reading.wanted.wants_moves())
        };
        // A student's number may read as a board, so an id is one only if nothing else can be.
        let has_other = !self
            .free(|c| {
                !c.name.is_id && (may_hold(c) || self.has_typos(c) || c.name.start > Fit::None)
            })
            .is_empty();
        let mut holders = self.free(|c| may_hold(c) && !(c.name.is_id && has_other));
        let unnamed = if holders.is_empty() { self.unnamed_cells()? } else { Vec::new() };
        holders.extend(&unnamed);
        let candidates = if holders.iter().any(|c| is_named(c)) {
            preferring(preferring(holders.clone(), is_named), |c| {
                c.label.trim().eq_ignore_ascii_case("board")
            })
        } else if holders.is_empty() {
            self.meant_for_boards()
        } else {
            // Under a board's name, ids and words are passed over, but nothing that may be a board.
            let is_other = |c: &Column| {
                c.values.len() > 1 && !c.any(|seen| seen.is_look_alike)
                    || c.mostly(|seen| {
                        number(&seen.text).is_some() && !seen.is_look_alike
                            || seen.text.starts_with('{')
                    })
            };
            let bad = self
                .free(|c| !c.has_boards() && (self.has_typos(c) || (is_named(c) && !is_other(c))));
            let mut all = [holders.clone(), bad].concat();
            all.sort_by_key(|column| evidence.place_of(&column.keys[0]));
            all
        };
        let no_board = || Problem::new(format!("there is no board in {}", evidence.list_all()));
        let board = self.only(candidates, "board")?.ok_or_else(no_board)?;
        if board.label == "xy" {
            let cause = "x may count the rows or the columns: give the cells row by row (use --board-column)";
            return Err(Problem::new(cause).within(evidence.list(&board.keys)));
        }
        let is_plain = is_named(board) || (!evidence.has_header() && board.keys[0] == "1");
        self.plan.board = self.choose(board, "board", is_plain);
        self.plan.shape = board.shape;

        let goal = evidence.columns.iter().find(|column| column.keys == self.plan.goal);
        let is_copy =
            |c: &Column| c.is_copy_of(board) || goal.is_some_and(|goal| c.is_copy_of(goal));
        holders.retain(|c| {
            !(c.name.is_id
                || c.name.moves > Fit::None && c.name.start == Fit::None
                || is_copy(c)
                || self.taken.contains(&c.keys[0]))
        });
        holders.extend(self.free(|c| c.any(|seen| seen.text.contains('?') && is_goal(&seen.text))));
        if holders.is_empty() || self.reading.has_goal || self.reading.wanted.goal.is_some() {
            return Ok(());
        }
        let unused = evidence.list_each(holders.iter().map(|column| &column.keys[..]));
        Err(Problem::new(format!(
            "there are more boards in {unused} (use --goal-column if they are goals, or else --board-column)"
        )))
    }

    /// Cells that no family of names holds. Failing those, all but the last field may be a board's
    /// rows, with its moves after them.
    fn unnamed_cells(&self) -> Result<Vec<Column>, Problem> {
        let families = self.free(|c| c.keys.len() > FEWEST_CELLS);
        let is_free = |key: &String| !self.taken.contains(key);
        let mut runs = self.evidence.runs()?;
        if runs.is_empty() && self.reading.wanted.wants_moves() && self.evidence.keys.len() > 2 {
            runs.push(self.evidence.run(0..self.evidence.keys.len() - 1));
        }
        runs.retain(|run| {
            run.has_boards()
                && run.keys.iter().all(is_free)
                && !families.iter().any(|family| {
                    [0, run.keys.len() - 1].iter().all(|&end| family.keys.contains(&run.keys[end]))
                })
        });
        Ok(runs)
    }

    /// Where no column surely holds boards: 2x2 boards, or else the column whose errors to report.
    fn meant_for_boards(&self) -> Candidates<'a> {
        let is_short = self.evidence.keys.len() <= 2;
        let has_small = |c: &Column| {
            c.any(|seen| seen.is_look_alike)
                && (c.name.start > Fit::None || c.keys.len() > 1 || (is_short && !c.name.is_id))
        };
        let is_cells = |c: &Column| c.keys.len() >= FEWEST_CELLS && !c.name.is_step;
        let all = self
            .free(|c| has_small(c) || is_cells(c) || self.has_typos(c) || c.name.start > Fit::None);
        let all = preferring(preferring(all, has_small), |c| c.name.start == Fit::Exact);
        let mut all =
            preferring(preferring(all, |c| c.label.trim().eq_ignore_ascii_case("board")), is_cells);
        if !all.iter().any(|column| has_small(column)) {
            all.truncate(1);
        }
        all
    }

    fn find_moves(&mut self) -> Result<(), Problem> {
        let evidence = self.evidence;
        let is_reply = self.reading.wanted.value == Some(Value::Reply);
        let after_board = self
            .plan
            .board
            .iter()
            .filter_map(|key| evidence.place_of(key))
            .max()
            .map_or(0, |last| last + 1);
        let named = evidence.records[0].names.len();
        if after_board > named {
            let rest = self.take(evidence.keys[after_board..].into());
            let no_moves =
                Problem::new("no moves follow the board: part them from it with a tab or a comma");
            self.plan.value = vec![rest.first().ok_or(no_moves)?.clone()];
            self.plan.spills = true;
            let mut all = self.free(|c| holds_moves(c, is_reply));
            all.extend(evidence.columns.iter().find(|column| column.keys == self.plan.value));
            return self.only(all, "moves").map(drop);
        }
        let is_csv = evidence.records[0].are_json.is_empty();
        let free = self
            .free(|c| !is_csv || evidence.place_of(&c.keys[0]).is_some_and(|place| place < named));
        let mut all = rivals(&free, is_reply);
        if all.is_empty() && named == 2 && after_board == 1 {
            all.extend(free.iter().find(|c| !c.name.is_known()));
        } else if let [only] = all[..]
            && (only.name.is_draft
                || only.name.is_question
                || only.name.moves == Fit::None
                    && !(only.name.is_step || is_reply || holds_moves(only, false)))
        {
            all.clear();
        }
        let no_moves = || {
            Problem::new(format!(
                "no column has the moves: the record has {} (use --moves-column)",
                evidence.list_all()
            ))
        };
        let moves = self.only(all, "moves")?.ok_or_else(no_moves)?;
        self.plan.value = self.choose(moves, "moves", moves.name.moves == Fit::Exact);
        // Moves with commas between them may spill past the header.
        self.plan.spills = is_csv && moves.keys.last() == evidence.keys.get(named - 1);
        Ok(())
    }

    /// A board in one of several like items shows that those are the records, even if they are bad.
    fn must_have_one_board(&self) -> Result<(), Problem> {
        let steps = Vec::from_iter(self.plan.board[0].split('.'));
        let is_sibling = |column: &Column| {
            let others = Vec::from_iter(column.keys[0].split('.'));
            let differing =
                Vec::from_iter((0..steps.len()).filter(|&i| others.get(i) != steps.get(i)));
            let is_item = |i: usize| {
                let is_number = steps[i].parse::<usize>().is_ok();
                steps.len() > 1 && (is_number || (i > 0 && i + 1 < steps.len()))
            };
            others.len() == steps.len() && matches!(differing[..], [i] if is_item(i))
        };
        if self.free(is_sibling).is_empty() { Ok(()) } else { Err(nested_table(steps[0])) }
    }

    fn find_estimate(&mut self) -> Result<(), Problem> {
        let is_number = |c: &Column| {
            !c.name.is_bookkeeping
                && c.name.setting.is_none()
                && c.mostly(|seen| number(&seen.text).is_some())
        };
        let all = self.free(|c| {
            c.keys.len() == 1 && !c.label.is_empty() && (c.name.is_estimate || is_number(c))
        });
        let none =
            || Problem::new("no column has a number for an estimate (use --estimate-column)");
        let estimate =
            self.only(preferring(all, |c| c.name.is_estimate), "estimate")?.ok_or_else(none)?;
        self.plan.value = self.choose(
            estimate,
            "estimate",
            estimate.name.is_estimate || !self.evidence.has_header(),
        );
        Ok(())
    }

    fn finish(self) -> ColumnPlan {
        let Self { evidence, reading, .. } = self;
        let (wanted, unused) = (&reading.wanted, self.free(|c| c.keys.len() == 1));
        let mut plan = self.plan;
        let folder = |key: &'a str| key.rsplit_once('.').map_or("", |(folder, _)| folder);
        let indices = |key: &str| {
            Vec::from_iter(key.split('.').filter_map(|step| step.parse::<usize>().ok()))
        };
        let is_beside = |key: &'a str, part: &Keys| {
            let rest = part.first().and_then(|part| part.strip_prefix(folder(key)));
            folder(key).is_empty() || rest.is_some_and(|rest| rest.starts_with('.'))
        };
        let has_own_ending = unused
            .iter()
            .any(|c| c.name.setting == Some(Setting::Ending) && is_beside(&c.keys[0], &plan.value));
        for column in &unused {
            let key = &column.keys[0];
            // A size must stand beside its board, and a reason to stop in the same choice as its reply.
            let applies = |setting: &Setting| match setting {
                Setting::Ending if has_own_ending => is_beside(key, &plan.value),
                Setting::Ending => plan
                    .value
                    .first()
                    .is_some_and(|moves| indices(moves).starts_with(&indices(key))),
                Setting::Metric if column.any(|seen| seen.text.parse::<Metric>().is_ok()) => true,
                _ => is_beside(key, &plan.board),
            };
            let setting = column.name.setting.filter(applies);
            plan.settings.extend(setting.map(|setting| (setting, key.clone())));
        }
        let is_open =
            |c: &&Column| c.values.is_empty() || (c.name.may_be_goal() && plan.goal.is_empty());
        let open = HashSet::<&String>::from_iter(
            unused.iter().copied().filter(is_open).map(|c| &c.keys[0]),
        );
        plan.settled = evidence.keys.iter().filter(|key| !open.contains(key)).cloned().collect();
        let has_board_flag = wanted.board.is_some() || wanted.goal.is_some() || reading.has_goal;
        let has_flags = has_board_flag && (wanted.value.is_none() || wanted.value_column.is_some());
        plan.needs_evidence = !has_flags
            && unused.iter().any(|c| {
                !c.name.is_known() && !c.any(|seen| seen.is_json && seen.text.starts_with('{'))
            });
        // A column that is named like a goal is the board only while no other has one.
        plan.needs_evidence |= wanted.board.is_none() && Name::of(&plan.board[0]).may_be_goal();

        let value_flag = match wanted.value {
            Some(Value::Estimate) => "--estimate-column",
            Some(Value::Expected) => "--expect",
            _ => "--moves-column",
        };
        // No flag says "the rest of the record", which is what no flag means.
        let value = if plan.spills && !evidence.has_header() { &[][..] } else { &plan.value };
        for (flag, keys) in [
            ("--board-column", &plan.board[..]),
            ("--goal-column", &plan.goal),
            (value_flag, value),
        ] {
            plan.flags
                .extend((!keys.is_empty()).then(|| format!(" {flag} {}", evidence.flag_for(keys))));
        }
        plan.flags.extend(plan.shape.map(|shape| format!(" --size {shape}")));
        plan.board_name = evidence.list(&plan.board);
        plan.goal_name.extend((!plan.goal.is_empty()).then(|| evidence.list(&plan.goal)));
        plan
    }

    /// The columns that have no part yet, and are not nested in one that has.
    fn free(&self, test: impl Fn(&Column) -> bool) -> Candidates<'a> {
        let is_taken = |key: &String| {
            self.taken.contains(key)
                || key.match_indices('.').any(|(at, _)| self.taken.contains(&key[..at]))
        };
        self.evidence
            .columns
            .iter()
            .filter(|column| !column.keys.iter().any(is_taken) && test(column))
            .collect()
    }

    /// The one candidate for a part, if there is any. A copy of the first one's boards is no other.
    fn only<'c>(&self, all: Candidates<'c>, part: &str) -> Result<Option<&'c Column>, Problem> {
        let Some((&first, others)) = all.split_first() else {
            return Ok(None);
        };
        let pattern = |column: &Column| column.keys[0].replace(char::is_numeric, "");
        if let Some((folder, _)) = first.keys[0].split_once('.')
            && part != "moves"
            && others.iter().any(|other| pattern(other) == pattern(first))
        {
            return Err(nested_table(folder));
        }
        if others.iter().all(|other| other.has_boards() && other.is_copy_of(first)) {
            return Ok(Some(first));
        }
        let all = self.evidence.list_each(all.iter().map(|column| &column.keys[..]));
        Err(Problem::new(format!("the {part} could be in any of {all} (use --{part}-column)")))
    }

    fn take(&mut self, keys: Keys) -> Keys {
        self.taken.extend(keys.iter().cloned());
        keys
    }

    /// Takes a column, with a note unless the choice is plain to see.
    fn choose(&mut self, column: &Column, part: &str, is_plain: bool) -> Keys {
        let note = || {
            format!(
                "took {} for the {part} (see --{part}-column)",
                self.evidence.list(&column.keys)
            )
        };
        self.plan.notes.extend((!is_plain).then(note));
        self.take(column.keys.clone())
    }
}
