//! Mistakes in the keys for pipes, free-running counts, further selects and shared lists.

use gpu_counters_codegen::Sources;

use super::sheet::TWO_PIPES;
use crate::toy::summaries;

#[test]
fn each_mistake_is_named() {
    let further_keys = "  free_running: true";
    let with_key = |key: &str| format!("{further_keys}\n  {key}");
    let mistakes = [
        ("pipe: back", "pipe: bak".to_owned(), "unknown pipe `bak`"),
        ("pipe: back", "pipe: front".to_owned(), "the register 0x20 is used twice"),
        ("      pipe: back\n", String::new(), "the register 0x24 is used twice"),
        ("low: 0x110", "low: 0x108".to_owned(), "the register 0x108 is used twice"),
        ("[0x24]", "[0x10]".to_owned(), "the register 0x10 is used twice"),
        ("[front, back]", "[front, back, back]".to_owned(), "the pipe `back`"),
        ("[front, back]", "[front, back, a, b, c, d, e, f, g]".to_owned(), "pipes"),
        ("pipe: back", "finish: [[4, 0]]".to_owned(), "`finish` of the block `BACK`"),
        (further_keys, with_key("stop: [[4, 0]]"), "`pipes` cannot go with `stop`"),
        (further_keys, with_key("start: [wait]"), "`pipes` cannot go with cues"),
        (
            "pipes: [front, back]",
            "steering: { offset: 4, broadcast: 0 }".to_owned(),
            "`free_running` cannot go with `steering`",
        ),
        ("events_of: FRONT", "events_of: FRNT".to_owned(), "unknown list `FRNT`"),
        ("events_of: FRONT", "events_of: BACK".to_owned(), "unknown list `BACK`"),
        ("events: 1 CYCLES", "events: 1 CYCLES\n    events_of: FRONT".to_owned(), "so no `events`"),
    ];
    for (right, wrong, message) in mistakes {
        let sources = Sources::new().text("twin.yaml", TWO_PIPES.replacen(right, &wrong, 1));
        let errors = summaries(&sources.check().expect_err(&wrong));
        assert!(errors.iter().any(|error| error.contains(message)), "{wrong}: {errors:#?}");
    }
}
