//! The registry's rules, case by case as Arm NN 23.08 answers, and the two gaps that it closes.

use gpu_counters::directory::{ByteOrder, Class, Interpolation, NewCounter, Registry, RuleError};

const GPU: u16 = 1;
const SET: u16 = 2;

fn registry() -> Registry {
    let mut registry = Registry::new();
    registry.register_category("c").unwrap();
    registry.register_category("c2").unwrap();
    assert_eq!(registry.register_device("gpu 0", 4, None), Ok(GPU));
    assert_eq!(registry.register_counter_set("s", 0, None), Ok(SET));
    registry
}

fn counter(uid: u16) -> NewCounter {
    NewCounter::new(uid, "n", "d")
}

/// Checks that a registration fails with this message, and leaves the registry unchanged.
#[track_caller]
fn refused<T: std::fmt::Debug>(
    registry: &mut Registry,
    message: &str,
    register: impl FnOnce(&mut Registry) -> Result<T, RuleError>,
) {
    let before = format!("{registry:?}");
    let error = register(registry).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
    assert_eq!(format!("{registry:?}"), before);
}

#[test]
fn categories() {
    let registry = &mut registry();
    refused(registry, "category name", |registry| registry.register_category(""));
    refused(registry, "category name", |registry| registry.register_category("a b"));
    refused(registry, "already a category", |registry| registry.register_category("c"));
    assert_eq!(registry.register_category("1st"), Ok(()));
    assert_eq!(registry.register_category("C"), Ok(()));
}

#[test]
fn devices() {
    let registry = &mut registry();
    refused(registry, "device name", |registry| registry.register_device("", 1, None));
    refused(registry, "device name", |registry| registry.register_device("\u{e9}", 1, None));
    refused(registry, "already a device", |registry| registry.register_device("gpu 0", 1, None));
    refused(registry, "no category", |registry| registry.register_device("d", 1, Some("x")));
    refused(registry, "no category", |registry| registry.register_device("d", 1, Some("")));
    assert_eq!(registry.register_device("d", 0, Some("c")), Ok(3));
    assert_eq!(registry.register_device("e", 0, Some("c")), Ok(4));
}

#[test]
fn counter_sets() {
    let registry = &mut registry();
    refused(registry, "set name", |registry| registry.register_counter_set("", 1, None));
    refused(registry, "set name", |registry| registry.register_counter_set("a-b", 1, None));
    refused(registry, "already a counter set", |registry| {
        registry.register_counter_set("s", 1, None)
    });
    refused(registry, "no category", |registry| registry.register_counter_set("t", 1, Some("x")));
}

#[test]
fn devices_and_sets_share_uids_from_1_to_65534() {
    let registry = &mut registry();
    refused(registry, "taken", |registry| registry.register_device_as(SET, "d", 1, None));
    refused(registry, "1 to 65534", |registry| registry.register_device_as(0, "d", 1, None));
    refused(registry, "1 to 65534", |registry| {
        registry.register_counter_set_as(65_535, "t", 1, None)
    });
    registry.register_device_as(3, "d", 1, None).unwrap();
    for uid in 4..=65_534 {
        assert_eq!(registry.register_counter_set(&format!("s{uid}"), 1, None), Ok(uid));
    }
    let exhausted = registry.register_device("e", 1, None);
    assert!(matches!(exhausted, Err(RuleError::UidOutOfRange { .. })));
}

#[test]
fn counters_that_are_refused() {
    let cases = [
        ("class", counter(0).with_class(Class::from_code(2))),
        ("interpolation", counter(0).with_interpolation(Interpolation::from_code(2))),
        ("multiplier", counter(0).with_multiplier(0.0)),
        ("multiplier", counter(0).with_multiplier(-0.0)),
        ("counter name", NewCounter::new(0, "", "d")),
        ("counter name", NewCounter::new(0, "\u{e9}", "d")),
        ("description", NewCounter::new(0, "n", "")),
        ("description", NewCounter::new(0, "n", "\u{b5}s")),
        ("units", counter(0).with_units("%")),
        ("units", counter(0).with_units("B/s")),
        ("no counter set has the uid 9", counter(0).in_set(9)),
        ("no counter set has the uid 1", counter(0).in_set(GPU)),
        ("no device has the uid 9", counter(0).on_device(9)),
        ("no device has the uid 2", counter(0).on_device(SET)),
        ("uid 65535", counter(65_535)),
        ("uid 65535", counter(65_532).with_cores(4)),
        ("uid 131069", counter(65_535).with_cores(65_535)),
    ];
    for (message, new) in cases {
        refused(&mut registry(), message, |registry| registry.register_counter("c", new));
    }
    refused(&mut registry(), "no category", |registry| registry.register_counter("x", counter(0)));
    refused(&mut registry(), "category name", |registry| registry.register_counter("", counter(0)));
}

#[test]
fn a_refusal_names_the_counter() {
    let registry = &mut registry();
    registry.register_counter("c", counter(0)).unwrap();
    let gated = |uid| NewCounter::new(uid, "Gated", "d");
    for (new, cause) in [
        (gated(0), "the counter uid 0 is taken"),
        (gated(1).on_device(9), "no device has the uid 9"),
        (gated(65_535), "a counter cannot have the uid 65535"),
        (gated(1).with_units("%"), "the units \"%\" must be"),
        (NewCounter::new(1, "Gated", ""), "the description \"\" must be"),
    ] {
        let message = format!("counter \"Gated\": {cause}");
        refused(registry, &message, |registry| registry.register_counter("c", new));
    }
}

#[test]
fn counters_that_are_accepted() {
    let cases = [
        (0..=0, counter(0).with_multiplier(-1.0)),
        (0..=0, counter(0).with_multiplier(f64::NAN)),
        (0..=0, counter(0).with_multiplier(f64::INFINITY)),
        (0..=0, NewCounter::new(0, "a\0b\n", "d")),
        (0..=0, counter(0).with_units("")),
        (10..=13, counter(10).on_device(GPU)),
        (10..=11, counter(10).on_device(GPU).with_cores(2)),
        (10..=10, counter(10).on_device(GPU).with_cores(0)),
        (65_534..=65_534, counter(65_534)),
        (65_531..=65_534, counter(65_531).with_cores(4)),
    ];
    for (uids, new) in cases {
        assert_eq!(registry().register_counter("c", new), Ok(uids));
    }
}

#[test]
fn a_name_is_unique_only_in_its_category() {
    let registry = &mut registry();
    registry.register_counter("c", counter(0)).unwrap();
    refused(registry, "already a counter", |registry| registry.register_counter("c", counter(1)));
    assert_eq!(registry.register_counter("c2", counter(1)), Ok(1..=1));
}

#[test]
fn the_first_broken_rule_is_the_one_reported() {
    let registry = &mut registry();
    let new = counter(65_535).on_device(9);
    refused(registry, "no device", |registry| registry.register_counter("c", new.clone()));
    let new = new.in_set(9);
    refused(registry, "no counter set", |registry| registry.register_counter("c", new.clone()));
    refused(registry, "no category", |registry| registry.register_counter("x", new.clone()));
    let new = new.with_units("%");
    refused(registry, "units", |registry| registry.register_counter("x", new.clone()));
    refused(registry, "multiplier", |registry| {
        registry.register_counter("x", new.with_multiplier(0.0))
    });
}

#[test]
fn unlike_arm_nn_it_refuses_reused_and_overlapping_uids() {
    let registry = &mut registry();
    registry.register_counter("c", counter(10).with_cores(4)).unwrap();
    for (uid, cores, clash) in [(10, 1, 10), (13, 1, 13), (8, 3, 10), (11, 2, 11), (0, 99, 10)] {
        let (new, message) = (counter(uid).with_cores(cores), format!("uid {clash} is taken"));
        refused(registry, &message, |registry| registry.register_counter("c2", new));
    }
    assert_eq!(registry.register_counter("c2", counter(8).with_cores(2)), Ok(8..=9));
    assert_eq!(registry.register_counter("c2", NewCounter::new(14, "m", "d")), Ok(14..=14));
}

#[test]
fn unlike_arm_nn_it_refuses_an_unknown_device_with_explicit_cores() {
    let new = counter(0).on_device(9).with_cores(1);
    refused(&mut registry(), "no device has the uid 9", |registry| {
        registry.register_counter("c", new)
    });
}

#[test]
fn a_category_without_counters_is_not_written() {
    let error = registry().directory().encode(ByteOrder::Little).unwrap_err();
    assert_eq!(error.to_string(), "the category \"c\" has no counters");
}
