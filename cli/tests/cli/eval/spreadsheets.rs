//! CSV as people and spreadsheets save it.

use super::support::*;

fn clean() -> String {
    format!("draw,{BUSY},{CYCLES}\nsky,1200000,4800000\nsea,3,4\n")
}

#[test]
fn each_way_of_saving_gives_the_clean_result() {
    let clean = clean();
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", clean.replace(',', "\t")).encode_utf16().flat_map(to_bytes).collect()
    };
    let header = clean.lines().next().unwrap();
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().to_owned(),
        clean.replace(',', ";"),
        format!("sep=;\n{}", clean.replace(',', ";").replace("1200000", "1,2E+06")),
        clean.replace(',', " , "),
        clean.replace('\n', ",\n"),
        clean.replace('\n', "\n\n,,\n"),
        clean.replace("1200000", "\"1,200,000\"").replace("4800000", " \"4.8e6\""),
        clean.replace(BUSY, &BUSY.to_lowercase()).replace(CYCLES, &CYCLES.replace('_', " ")),
        format!("Run 7; of {BUSY}, by frame\nCounter:,{BUSY}\n\n{clean}"),
        clean.replace("sea", &format!("# a remark\n{header}\nsea")),
        format!("{clean}Total,1200003,4800004\n"),
    ];
    let expected = eval(&clean, RASTER).json();
    assert_eq!(values(&expected, "GPUBusy"), [25.0, 75.0]);
    let in_utf16 = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in texts.into_iter().map(String::into_bytes).chain(in_utf16) {
        assert_eq!(eval(&bytes, RASTER).json(), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_sample_that_is_only_called_sum_stays() {
    let result = eval(clean() + "sum,1,2\n", RASTER).json();
    assert_eq!(values(&result, "GPUBusy"), [25.0, 75.0, 50.0]);
}

#[test]
fn a_fault_is_named_by_row_column_and_cause_with_any_line_end() {
    let cases = [
        ("x,3,n/a", "row 6, column 3 (CLOCK_ALL_CYCLES): `n/a` is not a number"),
        ("x,2.5,4", "row 6, column 2 (CLOCK_BUSY_CYCLES): `2.5` is not a whole number"),
        ("x,3", "row 6: the header has 3 columns, and this row 2"),
        ("x,1,200,4", "row 6: the header has 3 columns, and this row 4"),
        ("x,3,\"4\ny,3,4", "row 6, column 3: a quote is never closed"),
    ];
    for (row, expected) in cases {
        for end in ["\n", "\r\n"] {
            let file = format!("{}\"two\nlines\",1,1\n{row}\n", clean()).replace('\n', end);
            assert_says(&eval(file, RASTER).fails(1), &[expected]);
        }
    }
}

#[test]
fn a_file_with_a_nul_byte_is_refused_for_that_reason() {
    let without_mark: Vec<_> = clean().encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [clean().replace("sky", "s\0y").into_bytes(), without_mark] {
        assert_says(&eval(bytes, RASTER).fails(1), &["NUL byte", "byte-order mark"]);
    }
}

#[test]
fn a_number_that_reads_both_ways_is_never_guessed() {
    let file = format!("{BUSY};{CYCLES}\n1.000;4000\n");
    assert_says(&eval(&file, RASTER).fails(1), &["row 2, column 1", "--decimal"]);
    let busy =
        |file: &str, flag| values(&eval(file, &format!("{RASTER} {flag}")).json(), "GPUBusy");
    assert_eq!(busy(&file, "--decimal comma"), [25.0]);
    assert_eq!(busy(&file, "--decimal point"), [0.025]);
    assert_eq!(busy(&format!("{file}1.000.000;2.000.000\n"), ""), [25.0, 50.0]);
}

#[test]
fn labels_in_the_code_page_of_windows_keep_their_letters() {
    let header = format!("draw;{BUSY};{CYCLES}\n");
    let outcome = eval([header.as_bytes(), b"B\xe4r;1;2\nB\xf6r;1;4\n"].concat(), RASTER);
    assert_says(&outcome.stderr, &["row 2", "Windows-1252"]);
    assert_eq!(each(&outcome.json(), "labels", "draw"), ["Bär", "Bör"]);
}

#[test]
fn no_formula_follows_a_semicolon_in_a_label() {
    let file = format!("draw,{BUSY},{CYCLES}\na;=1+1;-2,1,2\n");
    let outcome = eval(file, &format!("{RASTER} GPUBusy --format csv"));
    assert_says(&outcome.stdout, &["\na;'=1+1;-2,50,"]);
}
