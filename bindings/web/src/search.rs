//! The search, watched from JavaScript, which has the clock.

use std::ops::ControlFlow;

use puzzlebase::slide::Limits;

// `module/wasm.js` supplies it. It takes only numbers, so any call is safe.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn keep_searching(bound: u32, nodes: f64) -> bool;
}

pub fn limits() -> Limits {
    Limits::new().watch(|progress| {
        if keep_searching(progress.bound(), progress.nodes() as f64) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })
}
