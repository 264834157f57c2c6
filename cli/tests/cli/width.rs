//! Text that fits the terminal.

use unicode_width::UnicodeWidthStr;

use crate::run::{run, run_at_width};

const CALLS: [&str; 6] = [
    "list --device 1002:744c:c8 --api vulkan",
    "list --generation mali_g52 --find cycles",
    "events --generation tglgt2 --metric-set RenderBasic",
    "devices --generation gfx10",
    "devices --generation a7xx",
    "plan --device 1002:744c:c8 --api vulkan --set fused_shader_engines=0 --commands GPUBusy TexUnitBusy L2CacheHit",
];

fn sorted_words(text: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(text.split_whitespace());
    words.sort_unstable();
    words
}

#[test]
fn tables_fit_and_lose_no_word() {
    for call in CALLS {
        let unlimited = run(call).ok();
        for columns in [60, 80, 140] {
            let text = run_at_width(&columns.to_string(), call).ok();
            let too_wide = text.lines().find(|line| line.width() > columns && line.contains(' '));
            assert_eq!(too_wide, None, "{call} at {columns}");
            assert_eq!(sorted_words(&text), sorted_words(&unlimited), "{call} at {columns}");
        }
        assert_eq!(sorted_words(&run_at_width("1", call).ok()), sorted_words(&unlimited), "{call}");
    }
}

#[test]
fn a_pipe_gets_one_line_for_each_row() {
    let call = "list --generation gfx11 --api vulkan --group Timing";
    let rows = run(&format!("{call} --format csv")).ok();
    let text = run(call).ok();
    assert_eq!(text.lines().take_while(|line| !line.is_empty()).count(), rows.lines().count());
    for columns in ["0", "wide", "", "100000"] {
        assert_eq!(run_at_width(columns, call).ok(), text, "COLUMNS={columns}");
    }
    assert_eq!(run_at_width("40", &format!("{call} --format csv")).ok(), rows);
}

#[test]
fn an_explanation_fits_and_loses_no_word() {
    let call = "explain --no-builtin --defs ../counter-defs/arm --device Mali-G52 MaliFragUtil";
    let (unlimited, text) = (run_at_width("100000", call).ok(), run_at_width("70", call).ok());
    assert!(unlimited.lines().any(|line| line.width() > 70), "{unlimited}");
    assert_eq!(text.lines().find(|line| line.width() > 70), None);
    assert_eq!(sorted_words(&text), sorted_words(&unlimited));
    assert!(text.contains("core.FRAG_ACTIVE: id 4, read on every instance"), "{text}");
}
