//! The compiled part of the Python package. `python/puzzlebase/` has its types and its results.

#![expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]

mod actions;
mod arrays;
mod audit;
mod batch;
mod boards;
mod bounds;
mod choice;
mod convert;
mod errors;
mod exit;
mod generate;
mod grading;
mod guide;
mod integers;
mod moves;
mod patience;
mod puzzles;
mod runs;
mod saved;

#[pyo3::pymodule(module = "puzzlebase")]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        actions::{legal, step},
        arrays::{distances, hints},
        audit::audit,
        boards::{count, distance, hint, is_solvable, neighbors, parse, play, solutions, solve},
        bounds::bounds,
        generate::generate,
        grading::check,
        guide::guide,
        puzzles::{stats, table},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        let handler = wrap_pyfunction!(super::exit::end_other_calls, module)?;
        module.py().import("atexit")?.call_method1("register", (handler,)).map(drop)
    }
}
