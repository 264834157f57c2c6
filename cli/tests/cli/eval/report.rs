//! `eval --format html`, as text and in a browser.

use serde_json::{Value, json};

use super::recorder::{Machine, REPORT_LOST};
use super::support::*;
use crate::chromium::Browser;
use crate::run::{folder, run_args, run_in};

const MARKUP: &str = "</script><img src=x onerror=alert(1)>&";

fn report(content: &str, arguments: &str) -> String {
    eval(content, &format!("{arguments} --format html")).ok()
}

/// Lists the texts that follow an opening, each up to the next quotation mark.
fn after<'a>(page: &'a str, opening: &str) -> Vec<&'a str> {
    page.split(opening).skip(1).map(|text| text.split('"').next().unwrap()).collect()
}

/// A profile whose quick kernel runs twice, and has the hit rates 100 and 0.
fn profile() -> String {
    format!(
        "Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp,TCC_HIT,TCC_MISS\n\
         1,quick,0,100,1,0\n2,{MARKUP},200,900,5,5\n3,quick,1000,1100,0,99\n4,unread,1200,1300,,\n"
    )
}

#[test]
fn the_length_reaches_the_latest_end_where_samples_overlap() {
    let rows = "100,1500,1,2\n110,10,1,2\n120,10,1,2\n";
    let content = format!("start_ns,duration_ns,{BUSY},{CYCLES}\n{rows}");
    let page = report(&content, &format!("GPUBusy {RASTER}"));
    let (_, from_length) = page.split_once(">Length<").unwrap();
    assert_says(from_length.split("</dd>").next().unwrap(), &["1.5 µs"]);
}

#[test]
fn a_long_input_is_thinned_and_keeps_its_peak_and_its_trough() {
    let row = |index| match index {
        1234 => "97,100\n",
        4321 => "3,100\n",
        _ => "50,100\n",
    };
    let rows: String = (0..5000).map(row).collect();
    let page = report(&format!("{BUSY},{CYCLES}\n{rows}"), &format!("GPUBusy {RASTER}"));
    assert_says(&page, &["each step stands for 16 samples", "3 to 97 %", "Sample 4,993 to 5,000"]);
    let readouts = Vec::from_iter(after(&page, "data-readouts=\"")[0].split('|'));
    assert_eq!(
        (readouts.len(), readouts[1234 / 16], readouts[4321 / 16]),
        (313, "50 to 97", "3 to 50")
    );
    // The axis runs from 100 at the top to 0.
    assert_says(after(&page, "colour-1\" d=\"")[0], &["V3.0H", "V97.0H"]);
}

#[test]
fn a_missing_value_breaks_the_line_and_units_get_charts_of_their_own() {
    let rows: String = (0..20).map(|index| if index == 10 { ",4\n" } else { "4,4\n" }).collect();
    let page = report(&format!("{BUSY},{CYCLES}\n{rows}"), &format!("{RASTER} --allow-missing"));
    assert_says(&page, &["no value in 1 of 20", "no value in some samples"]);
    assert_eq!(after(&page, "aria-label=\"General, "), ["percentage", "cycles"]);
    let line = after(&page, "colour-1\" d=\"")[0];
    assert!(line.contains("H50.00M55.00 0.0") && !line.contains("V100"), "{line}");
    assert!(!page.contains("thinned:"));
}

#[test]
fn a_recording_is_drawn_over_time_with_its_marks() {
    let mut recorder = Machine::tiger_lake().start();
    recorder.busy(10, 0x28).busy(50, 0x20).record(REPORT_LOST, &[]).busy(30, 0x20).busy(20, 0x20);
    let files = folder(&[("in", recorder.finish())]);
    let page = run_in(&files, "eval in GpuBusy --context 0x20 --format html").ok();
    assert_says(&page, &["Time (µs)", "metric set RenderBasic", "reports lost in 1 of 3"]);
    assert_eq!(after(&page, "data-left=\""), ["0.000", "50.000", "75.000"]);
    assert_eq!(after(&page, "data-right=\""), ["25.000", "75.000", "100.000"]);
}

#[test]
fn only_the_longest_of_many_kernels_are_listed() {
    let row = |index| format!("{index},k{index},0,{index},1\n");
    let rows: String = (1..=500).map(row).collect();
    let header = "Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp,SQ_WAVES";
    let page = report(&format!("{header}\n{rows}"), &format!("Wavefronts {ONE_DIE}"));
    assert_says(&page, &["first 200 of 500", "<div>k500<", "<div>k301<", "<div>k1<"]);
    assert!(!page.contains("<div>k300<"));
}

#[test]
fn a_long_table_keeps_each_counters_extremes() {
    let busy = |index| match index {
        300 => 9,
        400 => 1,
        _ => 5,
    };
    let rows: String = (1..=500).map(|index| format!("d{index},{},10\n", busy(index))).collect();
    let page = report(&format!("draw,{BUSY},{CYCLES}\n{rows}"), &format!("GPUBusy {RASTER}"));
    assert_says(&page, &["first 200 of 500, and 2 more", "<div>d300<", "<div>d400<"]);
    assert_eq!(page.matches("<th scope=\"row\">").count(), 202);
}

#[test]
fn a_roll_up_and_an_empty_input_have_a_page() {
    let kernels = report(&profile(), &format!("{ONE_DIE} --group-by kernel"));
    assert_says(&kernels, &["Kernels by time", "data-readouts=\"1|50|\""]);
    let empty = report(&format!("{BUSY},{CYCLES}\n"), RASTER);
    assert_says(&empty, &["The input has no samples."]);
}

#[test]
fn an_erratum_stands_beside_its_counter() {
    let overlay = "format: 1\ngeneration: raster\ncounters:\n  Odd: { formula: CLOCK.ALL_CYCLES, \
        group: General, unit: cycles, description: Odd., errata: [{ description: It counts twice. }] }";
    let files = [("own.yaml", overlay.to_owned()), ("in.csv", format!("{CYCLES}\n4\n"))];
    let page = eval_in(&files, &format!("in.csv Odd --defs own.yaml {RASTER} --format html")).ok();
    assert_says(&page, &["Erratum: It counts twice.", "id=\"mark-erratum\""]);
}

fn texts(browser: &mut Browser, selector: &str) -> Value {
    browser.eval(&format!(
        "[...document.querySelectorAll('{selector}')].map(e => e.textContent.trim())"
    ))
}

#[test]
fn the_report_works_by_keyboard_and_on_a_phone_in_chromium() {
    let line = "eval invented-run.csv --device 1002:740f --format html";
    let shipped = run_args(INPUTS.as_ref(), &Vec::from_iter(line.split(' '))).ok();
    let small = report(&profile(), &format!("L2CacheHit {ONE_DIE} --allow-missing"));
    let pages = folder(&[("small.html", small), ("shipped.html", shipped)]);
    let mut browser = Browser::start();
    browser.open(pages.path(), "small.html");
    assert_eq!(browser.eval("document.querySelectorAll('img, [src], link').length"), 0);
    assert_eq!(texts(&mut browser, "tbody th"), json!([MARKUP, "quick", "unread"]));
    // The quick kernel's rate is that of its summed readings, and not the mean of two rates.
    assert_eq!(texts(&mut browser, "td:last-child"), json!(["50", "1", "–"]));

    browser.eval("document.querySelector('thead th:last-child button').focus()");
    browser.press("Enter");
    browser.press("Enter");
    assert_eq!(texts(&mut browser, "td:last-child"), json!(["1", "50", "–"]));

    browser.eval("document.querySelector('.plot').focus()");
    for (key, value) in [("Home", "100 %"), ("ArrowRight", "50 %"), ("End", "no value")] {
        browser.call("Input.dispatchKeyEvent", json!({ "type": "keyDown", "key": key }));
        assert_eq!(texts(&mut browser, ".value"), json!([value]));
    }
    assert_eq!(
        texts(&mut browser, ".position"),
        json!(["Dispatch 4. Dispatch_Id: 4, Kernel_Name: unread"])
    );

    browser.resize(360, 700);
    for page in ["small.html", "shipped.html"] {
        browser.open(pages.path(), page);
        assert_eq!(browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    }
    let background = "getComputedStyle(document.body).backgroundColor";
    let light = browser.eval(background);
    let dark = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
    browser.call("Emulation.setEmulatedMedia", dark);
    assert_ne!(browser.eval(background), light);
}
