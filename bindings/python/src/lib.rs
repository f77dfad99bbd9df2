//! The compiled part of the Python package. `python/puzzlebase/` has its types and its results.

mod arrays;
mod audit;
mod batch;
mod boards;
mod choice;
mod convert;
mod errors;
mod patience;
mod puzzles;

#[pyo3::pymodule(module = "puzzlebase")]
mod _native {
    #[pymodule_export]
    use super::arrays::{distances, hints};
    #[pymodule_export]
    use super::audit::audit;
    #[pymodule_export]
    use super::boards::{
        check, count, distance, hint, is_solvable, neighbors, parse, play, solutions, solve,
    };
    #[pymodule_export]
    use super::puzzles::{generate, stats, table};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
