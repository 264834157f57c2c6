//! `docs`. The library that renders the site tests its content.

use crate::run::{TOY, folder, run_in};

#[test]
fn the_pages_and_their_assets_go_into_a_new_folder() {
    let folder = folder(&[("toy/gpu.yaml", TOY)]);
    let printed = run_in(&folder, "docs --no-builtin --defs toy --out new/site").ok();
    assert!(printed.starts_with("wrote 2 pages: open new/site"), "{printed}");
    for name in ["index.html", "generation-toy1.html", "filter.js", "style.css"] {
        assert!(folder.path().join("new/site").join(name).is_file(), "{name}");
    }
}
