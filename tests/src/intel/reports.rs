//! The deltas of two reports, in every layout.

use gpu_counters::report::Deltas;
use gpu_counters::{Catalog, Generation, api};

use super::sheet;

fn bytes(hex: &str) -> Vec<u8> {
    let byte_at = |start| u8::from_str_radix(&hex[start..start + 2], 16).unwrap();
    (0..hex.len()).step_by(2).map(byte_at).collect()
}

#[test]
fn pairs_of_reports_give_igts_deltas_on_every_platform() {
    let lines = sheet::lines("report-pairs.txt");
    let (cases, _) = lines.as_chunks();
    assert_eq!(cases.len(), 60);
    for [(_, title), (_, start), (_, end), (_, expected)] in cases {
        let set_with_layout = |generation: Generation| {
            let mut sets = generation.metric_sets();
            Some((generation, sets.find(|set| set.report_layout().name() == title[0])?))
        };
        let sets = Vec::from_iter(Catalog::builtin().generations().filter_map(set_with_layout));
        assert!(!sets.is_empty(), "no set has the layout {}", title[0]);
        for (generation, set) in sets {
            let counters = Catalog::builtin().by_generation(generation.name(), api::OA).unwrap();
            let deltas = Deltas::between(set, &bytes(&start[0]), &bytes(&end[0])).unwrap();
            assert_eq!(set.report_layout().fields().count(), expected.len());
            for (name, count) in sheet::pairs(expected) {
                let found = deltas.get(counters.find_event(name).unwrap());
                assert_eq!(found, count.parse().ok(), "{name} on {generation}, {title:?}");
            }
        }
    }
}
