//! The compiled part of the Python package. `python/puzzlebase/` has its types and its results.

mod actions;
mod arrays;
mod audit;
mod batch;
mod boards;
mod bounds;
mod choice;
mod convert;
mod errors;
mod generate;
mod grading;
mod integers;
mod moves;
mod patience;
mod puzzles;

#[pyo3::pymodule(module = "puzzlebase")]
mod _native {
    #[pymodule_export]
    use super::{
        actions::{legal, step},
        arrays::{distances, hints},
        audit::audit,
        boards::{count, distance, hint, is_solvable, neighbors, parse, play, solutions, solve},
        bounds::bounds,
        generate::generate,
        grading::check,
        puzzles::{stats, table},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
