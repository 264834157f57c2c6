//! Markdown tables of figures, each held against its target.

/// What a ratio or a figure should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Target {
    /// Returns the cell that states the target and, given a figure, whether that meets it.
    pub fn cell(self, figure: Option<f64>, show: fn(f64) -> String) -> String {
        let verdict = match figure {
            None => "",
            Some(figure) if self.is_met_by(figure) => ": met",
            Some(_) => ": **missed**",
        };
        match self {
            Self::AtLeast(bound) => format!("≥ {}{verdict}", show(bound)),
            Self::AtMost(bound) => format!("≤ {}{verdict}", show(bound)),
        }
    }

    fn is_met_by(self, figure: f64) -> bool {
        match self {
            Self::AtLeast(bound) => figure >= bound,
            Self::AtMost(bound) => figure <= bound,
        }
    }
}

pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

/// Prints a row with what was measured, the figure, and its target if it has one.
pub fn figure(what: &str, figure: f64, show: fn(f64) -> String, target: Option<Target>) {
    let target = target.map_or(String::new(), |target| target.cell(Some(figure), show));
    row(&[what, &show(figure), &target]);
}

/// Formats a whole number with commas between thousands.
pub fn count(number: f64) -> String {
    let mut digits = format!("{number:.0}");
    let mut ungrouped = digits.len();
    while ungrouped > 3 {
        ungrouped -= 3;
        digits.insert(ungrouped, ',');
    }
    digits
}

/// Formats a number to three digits, or whole if it has more, without zeros after the point.
fn short(number: f64) -> String {
    if number >= 99.95 {
        return count(number);
    }
    let text = format!("{number:.*}", if number >= 9.995 { 1 } else { 2 });
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Formats a number in the first of the units that it reaches, or else in the last.
fn scaled(number: f64, units: &[(f64, &str)]) -> String {
    let smallest = &units[units.len() - 1];
    let (size, unit) = units.iter().find(|(size, _)| number >= *size).unwrap_or(smallest);
    format!("{} {unit}", short(number / size))
}

pub fn time(seconds: f64) -> String {
    scaled(seconds, &[(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")])
}

pub fn size(bytes: f64) -> String {
    scaled(bytes, &[(1e6, "MB"), (1e3, "kB")])
}

pub fn times(ratio: f64) -> String {
    format!("{}×", short(ratio))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_have_three_digits_and_a_unit() {
        assert_eq!([time(4.1), time(0.001_254), time(150e-9)], ["4.1 s", "1.25 ms", "150 ns"]);
        assert_eq!([size(1e6), size(64_049.0), count(1_083_867.0)], ["1 MB", "64 kB", "1,083,867"]);
        assert_eq!([times(10.0), times(1500.4)], ["10×", "1,500×"]);
    }

    #[test]
    fn a_target_is_judged_only_by_a_figure() {
        assert_eq!(Target::AtLeast(3.0).cell(Some(2.9), times), "≥ 3×: **missed**");
        assert_eq!(Target::AtMost(6.0).cell(Some(2.9), times), "≤ 6×: met");
        assert_eq!(Target::AtLeast(3.0).cell(None, times), "≥ 3×");
    }
}
