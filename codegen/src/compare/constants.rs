//! Gathers what the definitions say about each constant.

use super::facts::{Breaks, Facts, Field, Kind, Thing};
use crate::model::Model;

/// Adds every constant. One that belongs to a vendor is named with it, since names can repeat.
pub(super) fn add_all(facts: &mut Facts, model: &Model) {
    for constant in &model.constants {
        let name = match constant.vendor.and_then(|id| model.vendor(id)) {
            Some(vendor) => format!("{} of {}", constant.name, vendor.name),
            None => constant.name.clone(),
        };
        let max = match constant.max {
            u64::MAX => "none".to_owned(),
            max => max.to_string(),
        };
        // A driver's value that is out of bounds is refused, so narrower bounds can stop a driver.
        let fields = vec![
            Field::list("counts", constant.counts.map(|counts| counts.name())),
            Field::new("min", constant.min, Breaks::IfHigher(constant.min)),
            Field::new("max", max, Breaks::IfLower(constant.max)),
        ];
        let thing = Thing { generation: None, api: None, kind: Kind::Constant, name };
        facts.add(thing, fields);
    }
}
