//! The check `never-streams`. On the invented GPU, `CacheHit` streams through `draw`.

use crate::toy::{toy_under, warnings_of};

#[test]
fn dropping_the_apis_that_stream_gives_no_warning_about_the_counters_of_others() {
    for overlay in [
        "generation: toy2\nextends: toy1\nstreaming_apis: []",
        "generation: toy2\nextends: toy1\noffers: [compute]",
        "generation: toy1\nreplace: { settings: [streaming_apis] }\nstreaming_apis: []",
        "generation: toy1\nreplace: { settings: [offers] }\noffers: [compute]",
        "generation: toy1\nreplace: { counters: [CacheHit] }\ncounters: { CacheHit: { apis: compute } }",
    ] {
        assert_eq!(warnings_of(&toy_under(&[overlay])), [""; 0], "{overlay}");
    }
}

#[test]
fn an_heir_is_warned_of_its_own_mark_also_under_an_overlay() {
    let heir = "generation: toy2\nextends: toy1\nstreaming_apis: []
counters: { Time: { streaming: true } }";
    assert_eq!(
        warnings_of(&toy_under(&[heir, "generation: toy2\ntitle: Toy 2"])),
        ["overlay.yaml never-streams: `Time` can never be streamed on toy2"]
    );
}
