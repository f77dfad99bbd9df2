//! The cases that `stress` sends, their text, and what each judge accepts for them.

use crate::judges::Judge;
use crate::random::SplitMix64;
use crate::wording::{counted, quote};
use puzzlebase::slide::{self, Notation, Size};
use puzzlebase::{Error, Request, Verdict, ring};

#[derive(Clone, Copy)]
pub enum Case {
    Slide(slide::Board, slide::Table),
    Ring(ring::Board),
}

impl Case {
    pub fn distance(&self) -> Option<u32> {
        match self {
            Self::Slide(board, table) => table.distance(*board).ok(),
            Self::Ring(board) => Some(ring::Table::new().distance(*board)),
        }
    }
}

/// From easy to hard, with the unsolvable last. Fewer than `total` only if there are no more.
pub fn choose(judge: Judge, total: u64, seed: u64) -> Result<Vec<Case>, Error> {
    let (table, rings) = (slide::Table::for_goal(judge.goal()?)?, ring::Table::new());
    let mut levels = if judge == Judge::Hdu3278 { rings.stats() } else { table.stats() };
    let distances = levels.len() as u32;
    match judge {
        Judge::Boj1525 | Judge::Hdu1043 | Judge::Poj1077 => levels.push(levels.iter().sum()),
        // Each case has its own goal, so no level runs out.
        Judge::Hdu3567 => levels.fill(total),
        _ => {}
    }
    let (mut random, mut cases) = (SplitMix64(seed), Vec::new());
    for (level, count) in (0..).zip(shares(&levels, total)) {
        let request = Request::new(random.next()).count(count).unique(true);
        let request = match level < distances {
            true => request.distance(level..=level),
            false => request.unsolvable(true),
        };
        match judge {
            _ if count == 0 => {}
            Judge::Hdu3278 => cases.extend(rings.generate(&request)?.map(Case::Ring)),
            Judge::Hdu3567 => cases.extend(with_own_goals(level, count, &mut random)?),
            _ => cases.extend(table.generate(&request)?.map(|b| Case::Slide(b, table))),
        }
    }
    Ok(cases)
}

/// Deals `total` evenly over levels of limited size. Too few for every level are spread from the
/// first to the last.
fn shares(levels: &[u64], total: u64) -> Vec<u64> {
    let (mut shares, last) = (vec![0; levels.len()], levels.len() as u64 - 1);
    if total <= last {
        (0..total).for_each(|i| shares[(i * last / (total - 1).max(1)) as usize] = 1);
        return shares;
    }
    let mut left = total.min(levels.iter().sum());
    while left > 0 {
        for (share, &size) in shares.iter_mut().zip(levels).rev() {
            let more = u64::from(left > 0 && *share < size);
            (*share, left) = (*share + more, left - more);
        }
    }
    shares
}

/// Takes the goal's blank round the cells, and gives each case its own naming of the tiles.
fn with_own_goals(distance: u32, count: u64, random: &mut SplitMix64) -> Result<Vec<Case>, Error> {
    let mut sources = Vec::new();
    for cell in (0..9).map(|cell| (cell + 4 * distance as usize) % 9).take(count as usize + 1) {
        let mut tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        tiles.swap(0, cell);
        let table = slide::Table::for_goal(slide::Board::new(Size::EIGHT, &tiles)?)?;
        let request = Request::new(random.next()).distance(distance..=distance);
        // No board is 31 moves from a goal with its blank in the centre.
        if let Ok(boards) = table.generate(&request.count(count)) {
            sources.push((table.goal(), boards));
        }
    }
    let mut cases = Vec::new();
    for turn in (0..sources.len()).cycle().take(count as usize) {
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        random.shuffle(&mut names[1..]);
        let renamed = |board: slide::Board| {
            let tiles: Vec<u8> = board.tiles().map(|tile| names[usize::from(tile)]).collect();
            slide::Board::new(Size::EIGHT, &tiles)
        };
        let (goal, boards) = &mut sources[turn];
        let table = slide::Table::for_goal(renamed(*goal)?)?;
        cases.extend(boards.next().map(renamed).transpose()?.map(|b| Case::Slide(b, table)));
    }
    Ok(cases)
}

/// Whether the judge puts many cases in one input.
pub fn is_batched(judge: Judge) -> bool {
    is_counted(judge) || judge == Judge::Hdu1043
}

fn is_counted(judge: Judge) -> bool {
    matches!(judge, Judge::Hdu3278 | Judge::Hdu3567)
}

pub fn input(judge: Judge, cases: &[Case]) -> String {
    let count = is_counted(judge).then(|| format!("{}\n", cases.len()));
    let cases = cases.iter().map(|case| match *case {
        Case::Ring(board) => format!("{board}\n").replace('/', "\n"),
        Case::Slide(board, table) => {
            let (cells, rows) =
                (|b: slide::Board| b.to_string().replace('/', ""), board.to_string());
            let spaced = |text: &str| text.chars().map(String::from).collect::<Vec<_>>().join(" ");
            match judge {
                Judge::Boj1525 | Judge::Alds => rows.split('/').map(|r| spaced(r) + "\n").collect(),
                Judge::Hdu3567 => {
                    format!("{}\n{}\n", cells(board), cells(table.goal())).replace('0', "X")
                }
                Judge::Luogu1379 => cells(board) + "\n",
                _ => spaced(&cells(board)).replace('0', "x") + "\n",
            }
        }
    });
    count.into_iter().chain(cases).collect()
}

/// The output of each case.
pub fn expected(judge: Judge, cases: &[Case]) -> Result<Vec<String>, Error> {
    let outputs = cases.iter().zip(1..).map(|(case, number)| {
        let answer = match case {
            Case::Slide(board, table) => judge.answer(table, *board)?,
            Case::Ring(board) => ring::Table::new().distance(*board).to_string(),
        };
        Ok(match is_counted(judge) {
            true => format!("Case {number}: {answer}\n"),
            false => format!("{answer}\n"),
        })
    });
    outputs.collect()
}

/// Why the judge would reject the output, if it would. Like the judges, it ignores space at the
/// end of a line and empty lines at the end.
pub fn objection(
    judge: Judge,
    optimal: bool,
    cases: &[Case],
    output: &str,
) -> Result<Option<String>, Error> {
    let mut lines = output.lines().map(str::trim_end);
    for (case, expected) in cases.iter().zip(expected(judge, cases)?) {
        for expected in expected.lines() {
            let actual = lines.next().unwrap_or_default();
            let objection = match *case {
                _ if actual == expected => None,
                _ if actual.is_empty() => Some("the answer is missing".into()),
                Case::Slide(board, table)
                    if judge.accepts_any_path() && case.distance().is_some() =>
                {
                    path_objection(&table, board, actual, optimal)
                }
                _ => Some(format!("expected {}, got {}", quote(expected), quote(actual))),
            };
            if objection.is_some() {
                return Ok(objection);
            }
        }
    }
    let extra = lines.filter(|line| !line.is_empty()).count();
    let objection = format!("{} after the last answer", counted(extra, "extra line"));
    Ok((extra > 0).then_some(objection))
}

fn path_objection(
    table: &slide::Table,
    board: slide::Board,
    path: &str,
    optimal: bool,
) -> Option<String> {
    if path != "unsolvable" && !path.bytes().all(|letter| b"udlr".contains(&letter)) {
        return Some(format!("{} is not a path in the letters u, d, l and r", quote(path)));
    }
    match table.grade_text(board, path, Notation::Blank) {
        Ok(grade) if grade.verdict() == Verdict::Optimal || (grade.passed() && !optimal) => None,
        Ok(grade) => Some(grade.to_string()),
        Err(error) => Some(error.to_string()),
    }
}
