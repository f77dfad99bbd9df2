//! The arguments that choose a format and its cases, for `stress` and `cases`.

use clap::builder::{PossibleValue, PossibleValuesParser};

use crate::judges::{self, CustomOptions, Format, Order, TestCase};
use crate::problem::Stop;
use crate::solvers::SearchSwitch;

const MOST_CASES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct SuiteOptions {
    /// The judge's problem, or custom
    #[arg(ignore_case = true, value_parser = names())]
    name: String,
    /// How many cases, spread over every distance
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_CASES))]
    cases: u64,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    search: SearchSwitch,
    #[command(flatten)]
    custom: CustomOptions,
}

fn names() -> PossibleValuesParser {
    let custom = PossibleValue::new("custom").help("Your own format, with one case a run");
    PossibleValuesParser::new(judges::names().chain([custom]))
}

impl SuiteOptions {
    pub fn is_custom(&self) -> bool {
        judges::find(&self.name).is_none()
    }

    /// Calls `work` with the format and its cases.
    pub fn with_cases<T>(
        &self,
        work: impl FnOnce(&dyn Format, &[TestCase]) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let format: &dyn Format = match (judges::find(&self.name), self.custom.given_flag()) {
            (None, _) => &self.custom.format(self.search.get())?,
            (Some(judge), None) => judge,
            (Some(_), Some(flag)) => {
                let name = &self.name;
                return Err(Stop::Error(format!(
                    "{flag} is for custom: {name} has its own format"
                )));
            }
        };
        let order = Order {
            total: self.cases,
            seed: self.seed,
            limits: self.search.threads.limits(None, ""),
        };
        work(format, &format.cases(order)?)
    }
}
