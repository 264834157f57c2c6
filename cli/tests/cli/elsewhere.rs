//! A name that the target lacks is refused with the place where it does exist.

use crate::run::{folder, run_in};

const CATALOG: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Draw, trace: Trace }
groups: [Work]
constants: { cores: { description: Cores. } }
generation: old
topology: { cores: 4 }
vendor: acme
offers: [draw, trace]
streaming_apis: [trace]
blocks:
  CORE: { instances: cores, slots: 2, streaming_slots: 2, events: { HIT: 1, MISS: 2, GONE: 3 } }
defaults: { group: Work, unit: items }
counters:
  Lookups: { formula: sum(CORE.HIT) + sum(CORE.MISS), apis: [draw], description: A count. }
  Dropped: { formula: sum(CORE.GONE), apis: [draw], description: A count. }
  Sampled:
    { formula: sum(CORE.HIT), apis: [trace], discrete: false, streaming: true, description: Hits. }
";
const SUCCESSOR: &str = "
format: 1
generation: new
extends: old
remove: { counters: [Lookups, Dropped], events: [CORE.GONE] }
";

#[test]
fn plan_eval_and_explain_say_where_a_counter_exists() {
    let folder = folder(&[
        ("defs/old.yaml", CATALOG),
        ("defs/new.yaml", SUCCESSOR),
        ("in.csv", "CORE0_HIT\n1\n"),
    ]);
    let refusal = |command: &str, api: &str, name: &str| {
        let target = format!("--no-builtin --defs defs --generation new --api {api}");
        run_in(&folder, &format!("{command} {target} {name}")).fails(1)
    };
    for (api, name, place) in [
        ("draw", "Sampled", "it exists with trace (streamed only)\n"),
        ("draw", "Dropped", "it exists on old\n"),
        ("trace", "dropped", "it exists with draw, on old\n"),
        ("draw", "Lookups", "on old, where it is computed from CORE_HIT, CORE_MISS, which this"),
    ] {
        for command in ["plan", "explain", "eval in.csv"] {
            let message = refusal(command, api, name);
            assert!(message.contains(place), "{command} {name}: {message}");
        }
    }
    let on_smaller_chip = refusal("plan --set cores=2", "draw", "CORE3_HIT");
    assert!(on_smaller_chip.contains("CORE has 2 instances here"), "{on_smaller_chip}");
    assert!(refusal("plan", "draw", "Nowhere").contains("unknown counter `Nowhere`"));
}
