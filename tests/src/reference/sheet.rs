//! Reads a file of expected facts, which has a column for each device.

use std::fs;
use std::path::Path;

/// One column of a file: what is expected of one device.
pub struct Column {
    /// The device's PCI id and revision.
    pub device: String,
    /// The lines between blank ones, without those that do not hold for the device.
    pub paragraphs: Vec<Vec<Fact>>,
}

/// One line of a file, for one device.
pub struct Fact {
    /// The words before the columns.
    pub subject: String,
    pub cell: String,
}

/// Returns the columns of a file in `data`.
pub fn columns(file: &str) -> Vec<Column> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(file);
    let text = fs::read_to_string(path).unwrap();
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let devices = lines.next().and_then(|line| line.strip_prefix("devices ")).unwrap();
    let empty_column = |device: &str| Column { device: device.into(), paragraphs: Vec::new() };
    let mut columns: Vec<_> = devices.split(' ').map(empty_column).collect();
    for line in lines {
        if line.is_empty() {
            columns.iter_mut().for_each(|column| column.paragraphs.push(Vec::new()));
            continue;
        }
        let words: Vec<_> = line.split(' ').collect();
        assert!(words.len() > columns.len(), "{file}: too few columns in {line:?}");
        let (subject, cells) = words.split_at(words.len() - columns.len());
        for (column, &cell) in columns.iter_mut().zip(cells).filter(|(_, cell)| **cell != "-") {
            let fact = Fact { subject: subject.join(" "), cell: cell.into() };
            column.paragraphs.last_mut().unwrap().push(fact);
        }
    }
    columns
}
