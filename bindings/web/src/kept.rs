//! What JavaScript holds between calls, each by its id.

use std::cell::RefCell;
use std::collections::BTreeMap;

use puzzlebase::Plan;
use puzzlebase::slide::Notation;

use crate::replies::{Failure, Reply};

/// A plan, and how its moves are written.
pub struct KeptPlan {
    pub plan: Plan,
    pub notation: Notation,
}

thread_local! {
    static PLANS: RefCell<BTreeMap<u32, KeptPlan>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn keep_plan(id: u32, plan: KeptPlan) {
    PLANS.with_borrow_mut(|plans| plans.insert(id, plan));
}

pub fn with_plan(id: u32, ask: impl FnOnce(&mut KeptPlan) -> Reply) -> Reply {
    PLANS.with_borrow_mut(|plans| ask(plans.get_mut(&id).ok_or(Failure::new("no such plan"))?))
}

pub fn forget(id: u32) {
    PLANS.with_borrow_mut(|plans| plans.remove(&id));
}
