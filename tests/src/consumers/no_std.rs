//! The proof that lookup and evaluation need no `std`, no allocator and no panic.

#![cfg(target_os = "linux")]

use super::{cargo, ends, take_turn};

#[test]
fn a_program_without_std_allocator_or_panic_links_and_runs() {
    let (_turn, probe) = (take_turn(), crate::toy::repository().join("tests/no-std"));
    ends(&mut cargo(&probe, "run --release"), true);
    ends(&mut cargo(&probe, "build --release --features batch"), true);

    // Each of these features breaks the proof in another way, and the build must notice.
    for (feature, refusal) in [
        ("may-panic", "a_panic_is_reachable"),
        ("may-allocate", "an_allocation_is_reachable"),
        ("gpu-counters/alloc", "no global memory allocator"),
        ("gpu-counters/std", "duplicate lang item"),
    ] {
        let printed =
            ends(&mut cargo(&probe, &format!("build --release --features {feature}")), false);
        assert!(printed.contains(refusal), "{printed}");
    }
}
