//! Finding the board, the goal and the command's own column among a record's fields.

use std::borrow::Cow;
use std::ops::Range;

use csv::StringRecord;
use puzzlebase::any::{Board, Move};
use puzzlebase::slide::{Goal, Size};

use super::fields::Fields;
use super::names;
use crate::output::Problem;
use crate::wording::{counted, quote};

type Span = Range<usize>;

/// The columns that the user chose, by name or number.
#[derive(Clone, Default)]
pub struct Wanted {
    pub board: Option<String>,
    pub goal: Option<String>,
    pub value: Option<Value>,
}

/// The column that a command reads besides the board and the goal.
#[derive(Clone)]
pub enum Value {
    Moves(Option<String>),
    Estimate(Option<String>),
    Expected(String),
}

impl Wanted {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.board.iter().chain(&self.goal).chain(self.chosen_value())
    }

    pub fn wants_moves(&self) -> bool {
        matches!(self.value, Some(Value::Moves(_)))
    }

    fn chosen_value(&self) -> Option<&String> {
        match self.value.as_ref()? {
            Value::Moves(column) | Value::Estimate(column) => column.as_ref(),
            Value::Expected(column) => Some(column),
        }
    }
}

/// A record's fields, and those in use. A board that came by itself has none.
#[derive(Clone, Default)]
pub struct Record {
    pub fields: Fields,
    pub layout: Layout,
}

/// An empty span is absent.
#[derive(Clone, Default)]
pub struct Layout {
    pub board: Span,
    pub goal: Span,
    pub value: Span,
}

impl Record {
    /// For moves that came as arguments.
    pub fn of_moves(moves: &str) -> Self {
        let (names, values) = (["moves"][..].into(), [moves][..].into());
        let fields = Fields { names, values, are_json: Vec::new() };
        Self { fields, layout: Layout { value: 0..1, ..Layout::default() } }
    }

    /// The command's own column.
    #[inline]
    pub fn value(&self) -> Cow<'_, str> {
        self.fields.span(self.layout.value.clone())
    }

    /// Whether the command's column is `null` beside `"distance": null`, as `solve --json` writes.
    pub fn is_null_beside_null_distance(&self) -> bool {
        let fields = &self.fields;
        self.layout.value.clone().any(|index| fields.is_null(index))
            && fields.position("distance").is_some_and(|index| fields.is_null(index))
    }

    /// The fields that the command did not use, but for padding.
    pub fn unused(&self) -> impl Iterator<Item = usize> + Clone {
        let (fields, Layout { board, goal, value }) = (&self.fields, &self.layout);
        (0..fields.len()).filter(move |index| {
            let is_padding = || {
                fields.value(*index).is_empty()
                    && fields.names.get(*index).is_none_or(str::is_empty)
            };
            ![board, goal, value].iter().any(|span| span.contains(index)) && !is_padding()
        })
    }
}

/// Chooses from the first record that makes the choice clear, and keeps it for records like it.
pub struct Chooser<'a> {
    wanted: &'a Wanted,
    /// The one asked for, which holds for goals too.
    size: Option<Size>,
    /// That, or else the size of `--goal`.
    board_size: Option<Size>,
    /// With the names and the number of fields that it is for.
    chosen: Option<(Layout, StringRecord, usize)>,
}

impl<'a> Chooser<'a> {
    pub fn new(wanted: &'a Wanted, size: Option<Size>, board_size: Option<Size>) -> Self {
        Self { wanted, size, board_size, chosen: None }
    }

    /// Sets the record's layout, and reads its board and its own goal.
    #[inline]
    pub fn read(&mut self, record: &mut Record) -> Result<(Board, Option<Goal>), Problem> {
        let Record { fields, layout } = record;
        let known = self
            .chosen
            .as_ref()
            .filter(|(_, names, count)| *count == fields.len() && *names == fields.names);
        let is_known = known.is_some();
        *layout = known.map(|(layout, ..)| layout.clone()).unwrap_or_default();
        if !is_known {
            *layout = self.choose(fields)?;
        }
        let goal = self.goal(fields, &layout.goal)?;
        let text = fields.span(layout.board.clone());
        let board = Board::parse(&text, self.size_with(goal)).map_err(|error| {
            let column = fields.list([layout.board.clone()]);
            match text.trim().is_empty() {
                true => Problem::new(format!("there is no board in {column}")),
                false => Problem::new(format!("in {column}: {}", Problem::from(error).cause)),
            }
        })?;
        if !is_known {
            self.chosen = Some((layout.clone(), fields.names.clone(), fields.len()));
        }
        Ok((board, goal))
    }

    fn size_with(&self, goal: Option<Goal>) -> Option<Size> {
        goal.map_or(self.board_size, |goal| self.size.or(goal.size()))
    }

    #[inline]
    fn goal(&self, fields: &Fields, span: &Span) -> Result<Option<Goal>, Problem> {
        if span.clone().all(|index| fields.text(index).trim().is_empty()) {
            return Ok(None);
        }
        Goal::parse(&fields.span(span.clone()), self.size).map(Some).map_err(|error| {
            Problem::new(format!(
                "in {}: {}",
                fields.list([span.clone()]),
                Problem::from(error).cause
            ))
        })
    }

    #[cold]
    fn choose(&self, fields: &Fields) -> Result<Layout, Problem> {
        let (count, named) = (fields.values.len(), fields.names.len());
        let has_extras =
            named > 0 && (named..count).any(|index| !fields.text(index).trim().is_empty());
        if has_extras && !self.wanted.wants_moves() {
            let count = counted(count, "field");
            return Err(Problem::new(format!(
                "this record has {count}, but the header has {named}"
            )));
        }
        let find = |column: Option<&String>| column.map(|column| fields.find(column)).transpose();
        let (board, value) = (find(self.wanted.board.as_ref())?, find(self.wanted.chosen_value())?);
        let is_free = |span: &Span| ![&board, &value].contains(&&Some(span.clone()));
        let goal = match find(self.wanted.goal.as_ref())? {
            Some(goal) => goal,
            None => {
                let goals =
                    named_like(fields, names::is_goal).into_iter().filter(is_free).collect();
                only(fields, goals, "goal")?.unwrap_or_default()
            }
        };
        let board = match board {
            Some(board) => board,
            None => self.board_span(fields, &goal, value.as_ref())?,
        };
        let mut layout = Layout { board, goal, value: value.clone().unwrap_or_default() };
        layout.value = match (&self.wanted.value, value) {
            (Some(Value::Moves(_)), chosen) => {
                self.moves_span(fields, &layout, chosen, has_extras)?
            }
            (Some(Value::Estimate(_)), None) => estimate_span(fields, &layout)?,
            (_, chosen) => chosen.unwrap_or_default(),
        };
        Ok(layout)
    }

    fn board_span(
        &self,
        fields: &Fields,
        goal: &Span,
        value: Option<&Span>,
    ) -> Result<Span, Problem> {
        let size = self.size_with(self.goal(fields, goal)?);
        let is_free = |span: &Span| {
            let is_moves = fields.names.get(span.start).is_some_and(names::is_moves);
            !goal.contains(&span.start) && value != Some(span) && !is_moves
        };
        let reads = |span: &Span| Board::parse(&fields.span(span.clone()), size).is_ok();
        let free = |spans: Vec<Span>| spans.into_iter().filter(is_free).collect::<Vec<_>>();
        let keep = |spans: &[Span], test: &dyn Fn(&Span) -> bool| {
            spans.iter().filter(|s| test(s)).cloned().collect()
        };
        let named = free(named_like(fields, names::is_board));
        let earlier = self.chosen.as_ref().and_then(|(layout, names, _)| {
            fields.position(names.get(layout.board.start).filter(|_| layout.board.len() == 1)?)
        });
        // A bad `board` is an error even if another field reads as one, but `puzzle` may be an id.
        let is_plainly_named = |span: &Span| names::same_name(&fields.name(span.start), "board");
        let is_no_id = |span: &Span| fields.span(span.clone()).trim().parse::<u16>().is_err();
        let before_last = 0..fields.values.len().saturating_sub(1);
        let steps: [&dyn Fn() -> Vec<Span>; 9] = [
            &|| {
                earlier
                    .map(one)
                    .into_iter()
                    .filter(|_| fields.values.len() <= fields.names.len())
                    .collect()
            },
            &|| keep(&named, &|span| is_plainly_named(span) && reads(span)),
            &|| keep(&named, &reads),
            &|| {
                keep(&named, &is_no_id)
                    .into_iter()
                    .filter(|_| fields.values.len() <= fields.names.len())
                    .collect::<Vec<Span>>()
            },
            &|| free(fields.boards(size).map(one).collect()),
            &|| free(names::families(&fields.names)),
            &|| free(fields.runs(size)),
            // Without a header, tabs may part a board's rows as well as the board and its moves.
            &|| keep(&[before_last.clone()], &|span| self.wanted.wants_moves() && reads(span)),
            &|| {
                keep(&free((0..fields.len()).map(one).collect()), &|span| {
                    reads(span)
                        && (fields.names.is_empty()
                            && (span.start == 0 || !is_no_id(span))
                            && fields.len() <= 2)
                })
            },
        ];
        let candidates = steps.iter().map(|step| step()).find(|spans| !spans.is_empty());
        let mistyped = || {
            let resembles = |&index: &usize| {
                let text = fields.text(index);
                text.len() >= Size::EIGHT.cells() - 1 && puzzlebase::any::resembles_board(text)
            };
            (0..fields.len()).filter(resembles).map(one).find(is_free).or(named.first().cloned())
        };
        only(fields, candidates.unwrap_or_default(), "board")?.or_else(mistyped).ok_or_else(|| {
            Problem::new(format!(
                "there is no board in {}",
                fields.list((0..fields.len()).map(one))
            ))
        })
    }

    fn moves_span(
        &self,
        fields: &Fields,
        layout: &Layout,
        chosen: Option<Span>,
        has_extras: bool,
    ) -> Result<Span, Problem> {
        let is_last = |span: &Span| span.end == fields.names.len();
        let named = match chosen {
            Some(chosen) => Some(chosen),
            None => only(fields, named_like(fields, names::is_moves), "moves")?,
        };
        let after_board = layout.board.end..fields.len();
        let is_only_other = fields.names.len() == 2
            && layout.goal.is_empty()
            && !names::is_bookkeeping(&fields.name(1));
        let had_moves = self.chosen.as_ref().is_some_and(|(_, names, _)| !names.is_empty());
        match named {
            Some(span) if !has_extras => Ok(span),
            Some(span) if is_last(&span) => {
                several_moves(fields, span.start.max(layout.board.end)..fields.len())
            }
            Some(_) => Err(Problem::new("this record has more fields than the header")),
            // Among records that have an answer, one without has no moves.
            None if had_moves && !fields.are_json.is_empty() => Ok(0..0),
            None if (fields.names.is_empty() || is_only_other) && !after_board.is_empty() => {
                several_moves(fields, after_board)
            }
            None => Err(Problem::new(format!(
                "no column has the moves: the record has {} (use --moves-column)",
                fields.list((0..fields.len()).map(one))
            ))),
        }
    }
}

fn one(index: usize) -> Span {
    index..index + 1
}

/// Single columns, and runs such as `goal0` to `goal8`.
fn named_like(fields: &Fields, is_like: fn(&str) -> bool) -> Vec<Span> {
    let singles = (0..fields.names.len()).filter(|&index| is_like(&fields.names[index])).map(one);
    let families = names::families(&fields.names).into_iter();
    singles.chain(families.filter(|run| is_like(&names::stem(&fields.names[run.start])))).collect()
}

/// The one candidate for a role, if there is any.
fn only(fields: &Fields, mut candidates: Vec<Span>, role: &str) -> Result<Option<Span>, Problem> {
    if candidates.len() > 1 {
        let candidates = fields.list(candidates);
        return Err(Problem::new(format!(
            "the {role} could be in any of {candidates} (use --{role}-column)"
        )));
    }
    Ok(candidates.pop())
}

/// Fields with no names of their own are one list of moves only if each is a single move.
fn several_moves(fields: &Fields, span: Span) -> Result<Span, Problem> {
    let filled =
        || span.clone().map(|index| fields.text(index).trim()).filter(|text| !text.is_empty());
    let is_tile = |text: &&str| {
        text.parse::<u8>().is_ok_and(|tile| usize::from(tile) < Size::FIFTEEN.cells())
    };
    let is_direction = |text: &&str| text.parse::<Move>().is_ok();
    match filled().count() <= 1
        || filled().all(|text| is_tile(&text))
        || filled().all(|text| is_direction(&text))
    {
        true => Ok(span),
        false => Err(Problem::new(format!(
            "several fields follow the board, and {} is not a single move: \
             name the columns in a header, or use --moves-column",
            quote(filled().find(|text| !is_direction(text)).unwrap_or_default())
        ))),
    }
}

fn estimate_span(fields: &Fields, layout: &Layout) -> Result<Span, Problem> {
    let is_candidate = |index: &usize| {
        !layout.board.contains(index)
            && !layout.goal.contains(index)
            && !fields.names.get(*index).is_some_and(names::is_bookkeeping)
            && fields.text(*index).trim().parse::<f64>().is_ok()
    };
    let mut candidates = named_like(fields, names::is_estimate);
    if candidates.is_empty() {
        candidates.extend((0..fields.len()).filter(is_candidate).map(one));
    }
    only(fields, candidates, "estimate")?.ok_or_else(|| {
        Problem::new("no column has a number for an estimate (use --estimate-column)")
    })
}
