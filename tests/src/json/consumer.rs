//! A consumer of the JSON, as `docs/json.md` describes it. It uses nothing of the product.

use serde_json::Value;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn wide(value: &Value) -> u64 {
    text(value).parse().unwrap()
}

pub fn named<'a>(items: &'a Value, name: &Value) -> &'a Value {
    list(items).iter().find(|item| item["name"] == *name).unwrap()
}

/// What the caller knows about one sample.
pub trait Sample {
    fn reading(&self, block: &str, event: &str, instance: u32) -> u64;
    fn is_fused_off(&self, instance: u32, instance_count: u32) -> bool;
    fn duration_ns(&self) -> u64;
    /// Gives a constant that neither the ASIC nor a formula does.
    fn supplied(&self, constant: &Value) -> u64;
}

/// One ASIC, seen through one API. A method gives `None` where there is no value.
pub struct Chip<'a> {
    pub generation: &'a Value,
    pub asic: &'a Value,
    pub api: &'a str,
    pub sample: &'a dyn Sample,
}

impl<'a> Chip<'a> {
    pub fn constant(&self, name: &Value) -> Option<u64> {
        if let Some(stated) = self.asic["topology"].get(text(name)) {
            return Some(wide(stated));
        }
        let constant = named(&self.generation["constants"], name);
        if constant["formula"].is_null() {
            return Some(self.sample.supplied(constant));
        }
        let bounds = wide(&constant["min"])..=wide(&constant["max"]);
        self.whole(&constant["formula"]).filter(|value| bounds.contains(value))
    }

    pub fn whole(&self, formula: &Value) -> Option<u64> {
        let value = self.evaluate(formula)?;
        (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
    }

    pub fn evaluate(&self, formula: &Value) -> Option<f64> {
        self.value(&formula["tree"], 0).filter(|value| value.is_finite())
    }

    /// Tells whether the condition under a key `when` holds. Without one, it does.
    pub fn holds(&self, when: &Value) -> Option<bool> {
        if when.is_null() { Some(true) } else { Some(self.evaluate(when)? != 0.0) }
    }

    /// Returns the form that a counter has on the chip's API, and in a metric set if one is named.
    pub fn form(&self, counter: &'a Value, set: Option<&str>) -> Option<&'a Value> {
        let has = |names: &Value, wanted: &str| list(names).iter().any(|name| name == wanted);
        let mut on_api = list(&counter["forms"]).iter().filter(|form| has(&form["apis"], self.api));
        let form = on_api.find(|form| set.is_none_or(|set| has(&form["sets"], set)))?;
        (self.holds(&counter["when"]) != Some(false)).then_some(form)
    }

    /// Lists the entries of a set's `registers` that the chip uses.
    pub fn register_choices(&self, set: &'a Value) -> Option<Vec<&'a Value>> {
        let mut chosen: Vec<&Value> = Vec::new();
        for choice in list(&set["registers"]) {
            if self.holds(&choice["when"])? {
                chosen.retain(|earlier| earlier["kind"] != choice["kind"]);
                chosen.push(choice);
            }
        }
        Some(chosen)
    }

    /// Returns the block that has a block's events and instances.
    pub fn unfiltered(&self, block: &'a Value) -> &'a Value {
        match &block["filter_of"] {
            Value::Null => block,
            base => named(&self.generation["blocks"], base),
        }
    }

    pub fn event_id(&self, event: &Value) -> Option<u64> {
        event["variant_ids"].get(text(&self.asic["variant"])).unwrap_or(&event["id"]).as_u64()
    }

    /// Computes a node. Only a vector looks at `instance`.
    fn value(&self, node: &Value, instance: u32) -> Option<f64> {
        match text(&node["kind"]) {
            "number" => node["value"].as_f64(),
            "constant" => Some(self.constant(&node["name"])? as f64),
            "duration" => Some(self.sample.duration_ns() as f64),
            "event" if node["vector"] == true => Some(self.reading(node, instance) as f64),
            "event" => Some(self.reading(node, *self.present(node)?.first()?) as f64),
            "operator" if node["name"] == "bit" => {
                let mask = self.constant(&node["operands"][0]["name"])?;
                Some(bit(mask, self.value(&node["operands"][1], instance)?))
            }
            "operator" => {
                let operands = list(&node["operands"]).iter().map(|one| self.value(one, instance));
                Some(apply(text(&node["name"]), &operands.collect::<Option<Vec<_>>>()?))
            }
            "reduction" => self.reduce(text(&node["name"]), &node["operand"]),
            other => panic!("unknown kind {other}"),
        }
    }

    fn reading(&self, event: &Value, instance: u32) -> u64 {
        self.sample.reading(text(&event["block"]), text(&event["event"]), instance)
    }

    /// Lists the present instances that an event's node takes.
    fn present(&self, event: &Value) -> Option<Vec<u32>> {
        let block = self.unfiltered(named(&self.generation["blocks"], &event["block"]));
        let count = self.whole(&block["limits"][self.api]["instances"])? as u32;
        let bound = |key: &str| event["slice"][key].as_u64().map(|bound| bound as u32);
        let taken = bound("start").unwrap_or(0)..bound("end").unwrap_or(count).min(count);
        Some(taken.filter(|&instance| !self.sample.is_fused_off(instance, count)).collect())
    }

    fn reduce(&self, name: &str, operand: &Value) -> Option<f64> {
        let vectors = vectors_in(operand);
        let mut instances = vectors.first().map_or(Some(vec![0]), |first| self.present(first))?;
        for other in vectors.iter().skip(1) {
            let present = self.present(other)?;
            instances.retain(|instance| present.contains(instance));
        }
        let values = instances.iter().map(|&instance| self.value(operand, instance));
        let values = values.collect::<Option<Vec<_>>>()?;
        let fold = |operator| values.iter().copied().reduce(|a, b| apply(operator, &[a, b]));

        let mut sum = fold("+")?;
        if operand["kind"] == "event" && operand["vector"] == true {
            let readings = instances.iter().map(|&instance| self.reading(operand, instance));
            sum = readings.map(u128::from).sum::<u128>() as f64;
        }
        match name {
            "sum" => Some(sum),
            "avg" => Some(sum / values.len() as f64),
            "count" => Some(values.len() as f64),
            extreme => fold(extreme),
        }
    }
}

/// Lists the events that make a node a vector. A reduction within it is a single number.
fn vectors_in(node: &Value) -> Vec<&Value> {
    match text(&node["kind"]) {
        "event" if node["vector"] == true => vec![node],
        "operator" => list(&node["operands"]).iter().flat_map(vectors_in).collect(),
        _ => Vec::new(),
    }
}

/// Returns what a field of a layout has counted between two reports.
pub fn delta(field: &Value, start: &[u8], end: &[u8]) -> u64 {
    let number = |key: &str| field[key].as_u64().map(|number| number as usize);
    let (offset, bits, high_byte) =
        (number("offset").unwrap(), number("bits").unwrap(), number("high_byte"));
    let size = if bits <= 32 || high_byte.is_some() { 4 } else { 8 };
    let read = |report: &[u8]| {
        let bytes = report[offset..offset + size].iter().chain(high_byte.map(|at| &report[at]));
        bytes.rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
    };
    read(end).wrapping_sub(read(start)) & (u64::MAX >> (64 - bits))
}

fn bit(mask: u64, position: f64) -> f64 {
    match position {
        _ if position.is_nan() => f64::NAN,
        0.0..=63.0 if position.fract() == 0.0 => (mask >> position as u32 & 1) as f64,
        _ => 0.0,
    }
}

fn apply(operator: &str, operands: &[f64]) -> f64 {
    match (operator, operands) {
        ("-", &[a]) => -a,
        ("abs", &[a]) => a.abs(),
        ("floor", &[a]) => a.floor(),
        ("ceil", &[a]) => a.ceil(),
        ("trunc", &[a]) => a.trunc(),
        ("+", &[a, b]) => a + b,
        ("-", &[a, b]) => a - b,
        ("*", &[a, b]) => a * b,
        ("/", &[_, 0.0]) => 0.0,
        ("/", &[a, b]) => a / b,
        ("min", &[a, b]) if b < a => b,
        ("max", &[a, b]) if b > a => b,
        ("min" | "max", &[a, _]) => a,
        ("if", &[0.0, _, otherwise]) => otherwise,
        ("if", &[_, then, _]) => then,
        (_, &[a, b]) if a.is_nan() || b.is_nan() => f64::NAN,
        ("<", &[a, b]) => f64::from(a < b),
        ("<=", &[a, b]) => f64::from(a <= b),
        (">", &[a, b]) => f64::from(a > b),
        (">=", &[a, b]) => f64::from(a >= b),
        ("==", &[a, b]) => f64::from(a == b),
        ("!=", &[a, b]) => f64::from(a != b),
        _ => panic!("unknown operator {operator} of {} operands", operands.len()),
    }
}
