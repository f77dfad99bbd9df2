//! The plans that JavaScript holds, each by its number.

use std::cell::RefCell;
use std::collections::BTreeMap;

use puzzlebase::slide::Notation;
use puzzlebase::{Plan, Replay};

use crate::replies::{Bounds, Failure, Reply, json};

thread_local! {
    static PLANS: RefCell<BTreeMap<u32, Plan>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn keep(id: u32, plan: Plan) -> Reply {
    PLANS.with_borrow_mut(|plans| plans.insert(id, plan));
    Ok(json(&()))
}

pub fn forget(id: u32) {
    PLANS.with_borrow_mut(|plans| plans.remove(&id));
}

pub fn about(id: u32, notation: Notation, question: &[&str]) -> Reply {
    PLANS.with_borrow_mut(|plans| {
        let plan = plans.get_mut(&id).ok_or(Failure::new("no such plan"))?;
        Ok(match *question {
            ["board"] => json(plan.board()),
            ["bounds"] => json(&Bounds::from(plan.bounds())),
            ["hint"] => json(&plan.hint()?.and_then(|step| plan.board().name_move(step, notation))),
            ["moves"] => {
                let moves = Vec::from_iter(plan.moves());
                json(&Vec::from_iter(plan.board().name_moves(&moves, notation)))
            }
            ["play", moves] => {
                let replay = Replay::read(plan.board(), moves, notation)?;
                let is_legal = replay.outcome()?.is_some();
                json(&(is_legal && replay.played().iter().all(|&step| plan.play(step))))
            }
            _ => return Err(Failure::new("no such question")),
        })
    })
}
