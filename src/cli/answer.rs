//! `distance`, `solve`, `hint` and `count`.

use super::args::Args;
use super::output::{Out, Stop};
use super::session::Session;
use super::{Status, input, show};
use crate::Error;
use crate::any::{Board, Move, Table};
use crate::ring::{self, Color};
use crate::slide::{self, Notation};

pub fn distance(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let (session, json) = (Session::new(args)?, args.json);
    if !json && !args.colors {
        return session.answer_all_inlined(
            out,
            #[inline(always)]
            |out, table, board| {
                match table.distance(board) {
                    Ok(distance) => out.distance_line(distance),
                    Err(_) => out.bytes(b"unsolvable\n"),
                }
                Ok(())
            },
        );
    }
    session.answer_all(out, &mut |out, table, board| {
        let distance = table.distance(board).ok();
        match (board, distance) {
            _ if json => {
                out.board_record(board, distance);
                if let Board::Ring(board) = board {
                    let [w, b, g] = color_distances(board);
                    out.text(format_args!(",\"colors\":{{\"W\":{w},\"B\":{b},\"G\":{g}}}"));
                }
                out.end_record();
            }
            (Board::Ring(board), Some(distance)) => {
                out.line(format_args!("{distance} {}", colors_in_words(board)));
            }
            (_, Some(distance)) => out.line(distance),
            (_, None) => out.line("unsolvable"),
        }
        Ok(())
    })
}

fn color_distances(board: ring::Board) -> [u32; 3] {
    Color::ALL.map(|color| ring::Table::new().mask_distance(board.mask(color)))
}

pub fn colors_in_words(board: ring::Board) -> String {
    let [white, black, grey] = color_distances(board);
    format!("(W {white}, B {black}, G {grey})")
}

pub fn solve(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let (json, notation) = (args.json, args.notation);
    let session = Session::new(args)?;
    let one_board_only = || Stop::Error("--all takes one board, unless with --json".into());
    if args.all && !json && input::resolve(&args.operands, session.size()).len() > 1 {
        return Err(one_board_only());
    }
    let write = |out: &mut Out, board, moves: &[Move]| {
        if json {
            let singles = in_sequence(board, moves, notation)?;
            moves_record(out, board, Some((moves.len() as u32, singles)));
        } else {
            out.line(as_line(board, moves, notation)?);
        }
        if args.show {
            show::steps(out, board, moves, &in_sequence(board, moves, notation)?);
        }
        out.flush_if_full()
    };
    let mut is_first = true;
    session.answer_all(out, &mut |out, table, board| {
        if !std::mem::take(&mut is_first) && args.all && !json {
            return Err(one_board_only());
        }
        match table.solve(board) {
            Ok(_) if args.all => {
                (table.solutions(board)?).try_for_each(|m| write(out, board, &m))?
            }
            Ok(moves) => write(out, board, &moves)?,
            Err(_) if json => moves_record(out, board, None),
            Err(_) => out.line("unsolvable"),
        }
        Ok(())
    })
}

pub fn hint(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    Session::new(args)?.answer_all(out, &mut |out, table, board| {
        match hints(table, board, args.notation).ok() {
            hints if args.json => moves_record(out, board, hints),
            Some((_, moves)) => out.line(moves.join(" ")),
            None => out.line("unsolvable"),
        }
        Ok(())
    })
}

fn hints(table: &Table, board: Board, notation: Notation) -> Result<(u32, Vec<String>), Error> {
    let moves = table.best_moves(board)?.into_iter();
    let moves = moves.map(|step| as_line(board, &[step], notation));
    Ok((table.distance(board)?, moves.collect::<Result<_, _>>()?))
}

pub fn count(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    Session::new(args)?.answer_all(out, &mut |out, table, board| {
        let solutions = table.count_solutions(board)?;
        if args.json {
            out.board_record(board, table.distance(board).ok());
            out.field("solutions", &solutions);
            out.end_record();
        } else {
            out.line(solutions);
        }
        Ok(())
    })
}

fn moves_record(out: &mut Out, board: Board, answer: Option<(u32, Vec<String>)>) {
    let (distance, moves) = answer.unzip();
    out.board_record(board, distance);
    out.field("moves", &moves);
    out.end_record();
}

fn as_line(board: Board, moves: &[Move], notation: Notation) -> Result<String, Error> {
    let Board::Slide(board) = board else {
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        return Ok(moves.join(" "));
    };
    let moves = moves.iter().filter_map(|step| match step {
        Move::Slide(step) => Some(*step),
        Move::Ring(_) => None,
    });
    notation.write(board, &moves.collect::<Vec<slide::Move>>())
}

/// Each move of a solution by itself.
fn in_sequence(mut board: Board, moves: &[Move], notation: Notation) -> Result<Vec<String>, Error> {
    let singles = moves.iter().map(|&step| {
        let text = as_line(board, &[step], notation);
        board = board.play(step).unwrap_or(board);
        text
    });
    singles.collect()
}
