//! Hints in a game: `cargo run --example hints`, then type u, d, l, r, or ? for a hint.

use std::error::Error;

use puzzlebase::Request;
use puzzlebase::slide::{Move, Table};

fn main() -> Result<(), Box<dyn Error>> {
    let table = Table::eight();
    let mut puzzles = table.generate(&Request::new(2026).distance(8..=8))?;
    let mut board = puzzles.next().ok_or("no puzzle")?;
    let mut lines = std::io::stdin().lines();

    while let left @ 1.. = table.distance(board)? {
        println!("{}", board.to_string().replace('/', "\n").replace('0', "."));
        println!("{left} to go. Move the blank with u, d, l or r, or type ? for a hint.");
        let Some(line) = lines.next().transpose()? else {
            return Ok(());
        };
        if line.trim() == "?" {
            println!("Try {}.", table.best_moves(board)?[0]);
        } else if let Some(next) = line.parse().ok().and_then(|step: Move| board.play(step)) {
            board = next;
        } else {
            println!("That move is not possible.");
        }
    }
    println!("Solved!");
    Ok(())
}
