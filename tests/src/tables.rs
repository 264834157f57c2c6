//! The generated tables, against the definitions that they came from.

use gpu_counters::Catalog;
use gpu_counters_codegen::Sources;

#[test]
fn generated_tables_equal_those_built_in_memory() {
    let definitions = Sources::shipped().check().unwrap();
    assert_eq!(definitions.warnings().to_string(), "");
    let equal = definitions.leak_catalog().tables() == Catalog::builtin().tables();
    assert!(equal, "run `cargo xtask codegen`");
}
