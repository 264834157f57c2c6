//! What one of rocprofiler's expressions stands for. In rocprofiler every value is a list.

use gpu_counters::{Operator, Reduction};
use gpu_counters_codegen::formula::Expr;

use super::formula::{self, Formula, Operand};

/// These stay within the definition format's limits on distinct operations and on nesting.
const MAX_OPERATIONS: usize = 512;
const MAX_DEPTH: usize = 200;

pub const PARTLY_REDUCED: &str =
    "it reduces over some dimensions and keeps others, which no formula can";

#[derive(Clone)]
pub enum Value {
    /// A list of one element, or of one for each instance of a block.
    Whole(Formula),
    /// Several instances that `select` picked.
    Picked(Vec<Formula>),
    /// A vector that is reduced over only some of its dimensions. No formula can express that, but
    /// the same reduction over the other dimensions completes it.
    PartlyReduced(Reduction, Formula),
}

impl Value {
    pub fn picked(mut elements: Vec<Formula>) -> Self {
        if elements.len() == 1 { Self::Whole(elements.remove(0)) } else { Self::Picked(elements) }
    }

    /// Tells whether it has more than one element.
    pub fn is_list(&self) -> bool {
        match self {
            Self::Whole(formula) => formula::is_vector(formula),
            _ => true,
        }
    }

    pub fn check_limits(&self) -> Result<(), String> {
        match self {
            Self::Whole(formula) | Self::PartlyReduced(_, formula) => {
                check_limits(std::slice::from_ref(formula))
            }
            Self::Picked(elements) => check_limits(elements),
        }
    }

    /// Returns the one number that rocprofv3's CSV has for it, which is the sum of the list.
    pub fn total(&self) -> Result<Formula, String> {
        let total = self.reduced(Reduction::Sum)?;
        require_elements(&total)?;
        check_limits(std::slice::from_ref(&total))?;
        Ok(total)
    }

    /// Reduces all elements to one.
    pub fn reduced(&self, reduction: Reduction) -> Result<Formula, String> {
        match self {
            Self::PartlyReduced(begun, _) if *begun != reduction => Err(PARTLY_REDUCED.into()),
            Self::Whole(vector) | Self::PartlyReduced(_, vector) => {
                Ok(formula::reduced(vector, reduction))
            }
            Self::Picked(elements) => reduce_scalars(elements.clone(), reduction),
        }
    }
}

fn reduce_scalars(elements: Vec<Formula>, reduction: Reduction) -> Result<Formula, String> {
    let count = Expr::number(elements.len() as f64);
    let sum = |elements| Expr::chain(Operator::Add, elements).ok_or("it selects nothing");
    Ok(match reduction {
        Reduction::Max => Expr::apply(Operator::Max, elements),
        Reduction::Min => Expr::apply(Operator::Min, elements),
        Reduction::Avg => Expr::apply(Operator::Divide, [sum(elements)?, count]),
        _ => sum(elements)?,
    })
}

fn check_limits(formulas: &[Formula]) -> Result<(), String> {
    let sizes: Vec<_> = formulas.iter().map(formula::size).collect();
    let operations: usize = sizes.iter().map(|size| size.operations).sum();
    if operations > MAX_OPERATIONS || sizes.iter().any(|size| size.depth > MAX_DEPTH) {
        return Err(format!(
            "written out, it has more than {MAX_OPERATIONS} operations or {MAX_DEPTH} levels"
        ));
    }
    Ok(())
}

/// Fails if a formula needs the elements of a list of which the catalog has only the sum.
pub fn require_elements(formula: &Formula) -> Result<(), String> {
    match formula.leaves().find(|operand| matches!(operand, Operand::List(..))) {
        Some(list) => {
            Err(format!("it needs the elements of {list}, and the catalog has their sum"))
        }
        None => Ok(()),
    }
}
