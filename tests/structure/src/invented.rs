//! The check itself, on small invented crates.

use crate::graph::Imports;
use crate::modules::imports_of;

fn imports(files: &[(&str, &str)]) -> Imports {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, source).unwrap();
    }
    imports_of(&folder.path().join("lib.rs"))
}

/// Finds the circles of a crate in which `a.rs` imports `b.rs`, and `b.rs` also has this source.
fn circles_with(source: &str) -> Vec<String> {
    let lib = "mod a; mod b; pub use a::{A as Renamed, *};";
    let a = "use crate::b::B; pub struct A(B); pub fn make() {} pub trait Extra {} define!(Made);";
    imports(&[("lib.rs", lib), ("a.rs", a), ("b.rs", &format!("pub struct B; {source}"))]).circles()
}

#[test]
fn every_way_of_naming_an_item_closes_a_circle() {
    for (source, item) in [
        ("use crate::a::A;", "A"),
        ("use super::a::{self as first}; type T = first::A;", "A"),
        ("use crate::Renamed;", "A"),
        ("use crate::A;", "A"),
        ("use crate::*; fn f(_: Option<A>) {}", "A"),
        ("use crate::*; fn f() { make() }", "make"),
        ("use crate::a::Extra as _;", "Extra"),
        ("use crate::a::Made;", "Made"),
        ("pub use crate::a::A; fn f(_: A) {}", "A"),
        ("fn f() { use crate::a::{A}; }", "A"),
        ("fn f() { assert!(crate::a::A::is_fine()); }", "A"),
        ("fn f() { let _ = 0..crate::a::A::END; }", "A"),
        ("macro_rules! m { () => { $crate::a::make() } }", "make"),
        ("mod inner { use super::super::a::A; }", "A"),
    ] {
        let expected = format!("a.rs -> b.rs (B)\nb.rs -> a.rs ({item})");
        assert_eq!(circles_with(source), [expected], "{source}");
    }
}

#[test]
fn what_only_looks_like_an_import_closes_no_circle() {
    for source in [
        "pub use crate::a::A;",
        "pub(crate) use crate::a::*;",
        "/// See [`crate::a::A`].\nfn f() {}",
        "use other_crate::A; use crate::*; fn f(_: A) {}",
        "use crate::*; struct A; fn f(_: A) {}",
        "use crate::*; fn f(make: u8) { make.make(); }",
        "fn f() { quote!(crate::a::A); }",
        "#[cfg(test)] mod tests { use crate::a::A; }",
    ] {
        assert_eq!(circles_with(source), [""; 0], "{source}");
    }
}

#[test]
fn a_parent_and_its_child_can_form_a_circle() {
    let circles = |parent| {
        let child = "use super::Shared; pub fn run(_: Shared) {}";
        imports(&[("lib.rs", "mod p;"), ("p/mod.rs", parent), ("p/run.rs", child)]).circles()
    };
    assert_eq!(circles("mod run; pub use run::run; pub struct Shared;"), [""; 0]);
    assert_eq!(
        circles("mod run; pub use run::run; pub struct Shared; fn f() { run(Shared) }"),
        ["p/mod.rs -> p/run.rs (run)\np/run.rs -> p/mod.rs (Shared)"]
    );
}

#[test]
fn a_long_circle_is_listed_once_and_without_its_bystanders() {
    let found = imports(&[
        ("lib.rs", "mod a; mod b; #[path = \"third.rs\"] mod c; use a::A;"),
        ("a.rs", "pub struct A(crate::b::B);"),
        ("b.rs", "pub struct B(crate::c::C, crate::c::D);"),
        ("third.rs", "pub struct C(crate::a::A); pub struct D;"),
    ]);
    let expected = "a.rs -> b.rs (B)\nb.rs -> third.rs (C, D)\nthird.rs -> a.rs (A)";
    assert_eq!(found.circles(), [expected]);
}

#[test]
fn a_stage_may_import_only_earlier_ones() {
    let found = imports(&[
        ("lib.rs", "mod load; mod check;"),
        ("load.rs", "pub struct File;"),
        ("check/mod.rs", "mod names;"),
        ("check/names.rs", "use crate::load::File;"),
    ]);
    assert_eq!(found.backward(&[&["load"], &["check"]]), [""; 0]);
    assert_eq!(found.backward(&[&["check"], &["load"]]), ["check/names.rs -> load.rs (File)"]);
    assert_eq!(found.backward(&[&["load"]]), ["`check` has no place in the list of stages"]);
}
