//! Your own solver, tested against the table: `cargo test --example test_your_solver`.

use puzzlebase::slide::{Board, Move};

/// The solver under test: iterative deepening with the Manhattan distance.
fn my_solver(board: Board) -> Vec<Move> {
    fn extend(board: Board, budget: usize, path: &mut Vec<Move>) -> bool {
        let tiles = board.tiles().map(usize::from).enumerate().filter(|&(_, tile)| tile != 0);
        let away = |(at, tile): (usize, usize)| {
            (at / 3).abs_diff((tile - 1) / 3) + (at % 3).abs_diff((tile - 1) % 3)
        };
        let estimate: usize = tiles.map(away).sum();
        if estimate == 0 || estimate > budget {
            return estimate == 0;
        }
        for step in Move::ALL {
            if let Some(next) = board.play(step).filter(|_| path.last() != Some(&step.inverse())) {
                path.push(step);
                if extend(next, budget - 1, path) {
                    return true;
                }
                path.pop();
            }
        }
        false
    }
    let mut path = Vec::new();
    (0..=31).any(|budget| extend(board, budget, &mut path));
    path
}

fn main() -> Result<(), puzzlebase::Error> {
    println!("{:?}", my_solver("413/726/580".parse()?));
    Ok(())
}

#[test]
fn my_solver_is_optimal_at_every_distance() -> Result<(), puzzlebase::Error> {
    use puzzlebase::{Request, Verdict, slide::Table};

    let table = Table::eight();
    for distance in 0..=31 {
        for board in table.generate(&Request::new(1).distance(distance..=distance).count(5))? {
            let grade = table.grade(board, &my_solver(board))?;
            assert_eq!(grade.verdict(), Verdict::Optimal, "{board}: {grade}");
        }
    }
    Ok(())
}
