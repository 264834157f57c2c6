//! A driver whose tables were generated for another release.

use std::fs;

use super::{cargo, ends, take_turn};

/// A sample of what the first release generated: its own check of the layout, a type and a
/// function that are gone, and its call of `table!`.
const FIRST_RELEASE: &str = r#"
use gpu_counters::__private::*;
const _: () = assert!(LAYOUT == 1, "generate them again");
const APIS: &[Entry<ApiRow>] = &[api(b"vulkan", true)];
pub static TABLE: Table<ApiRow> = table!(APIS);
"#;

const LATER_RELEASE: &str = r#"
gpu_counters::__private::require_layout!(1000, "generate them again");
pub static TABLE: gpu_counters::__private::Unheard = unheard();
"#;

#[test]
fn the_first_error_says_to_generate_the_tables_again() {
    let (_turn, driver) = (take_turn(), tempfile::tempdir().unwrap());
    let runtime = crate::toy::repository().join("runtime");
    let manifest = format!(
        "[package]\nname = \"driver\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n\
         [dependencies]\ngpu-counters = {{ path = {runtime:?}, default-features = false }}\n"
    );
    fs::write(driver.path().join("Cargo.toml"), manifest).unwrap();

    for tables in [FIRST_RELEASE, LATER_RELEASE] {
        fs::write(driver.path().join("lib.rs"), tables).unwrap();
        let printed = ends(&mut cargo(driver.path(), "check --quiet"), false);
        let first_error = printed.lines().find(|line| line.starts_with("error")).unwrap();
        assert!(first_error.ends_with("generate them again"), "{printed}");
    }
}
