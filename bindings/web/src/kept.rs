//! What JavaScript holds between calls, each by its id.

use std::cell::RefCell;
use std::collections::BTreeMap;

use puzzlebase::custom::Table;
use puzzlebase::slide::Notation;
use puzzlebase::{Metric, Plan};

use crate::replies::{Failure, Reply};

/// A plan, and how its moves are written.
pub struct KeptPlan {
    pub plan: Plan,
    pub metric: Metric,
    pub notation: Notation,
}

thread_local! {
    static PLANS: RefCell<BTreeMap<u32, KeptPlan>> = const { RefCell::new(BTreeMap::new()) };
    static TABLES: RefCell<BTreeMap<u32, Table>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn keep_plan(id: u32, plan: KeptPlan) {
    PLANS.with_borrow_mut(|plans| plans.insert(id, plan));
}

pub fn with_plan(id: u32, ask: impl FnOnce(&mut KeptPlan) -> Reply) -> Reply {
    PLANS.with_borrow_mut(|plans| ask(plans.get_mut(&id).ok_or(Failure::new("no such plan"))?))
}

pub fn keep_table(id: u32, table: Table) {
    TABLES.with_borrow_mut(|tables| tables.insert(id, table));
}

pub fn table(id: u32) -> Result<Table, Failure> {
    TABLES.with_borrow(|tables| tables.get(&id).cloned()).ok_or(Failure::new("no such table"))
}

pub fn forget(id: u32) {
    TABLES.with_borrow_mut(|tables| tables.remove(&id));
    PLANS.with_borrow_mut(|plans| plans.remove(&id));
}
