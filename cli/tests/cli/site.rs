//! `docs`. The library that renders the site tests its content.

use crate::run::{TOY, folder, run_in};

#[test]
fn the_pages_and_their_assets_go_into_a_new_folder() {
    let folder = folder(&[("toy/gpu.yaml", TOY)]);
    let printed = run_in(&folder, "docs --no-builtin --defs toy --out new/site").ok();
    assert!(printed.starts_with("wrote 3 pages: open new/site"), "{printed}");
    for name in ["index.html", "generation-toy1.html", "search-index.js", "filter.js", "style.css"]
    {
        assert!(folder.path().join("new/site").join(name).is_file(), "{name}");
    }
}

#[test]
fn nothing_of_a_private_generation_stays_behind() {
    let private = "format: 1\ngeneration: secret\nextends: toy1";
    let folder = folder(&[("gpu.yaml", TOY), ("private.yaml", private)]);
    let mentions = || {
        let files = std::fs::read_dir(folder.path().join("site")).unwrap();
        let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
        texts.filter(|text| text.contains("secret")).count()
    };
    run_in(&folder, "docs --no-builtin --defs gpu.yaml --defs private.yaml --out site").ok();
    // They are in its own page, its vendor's page, the front page and the index.
    assert_eq!(mentions(), 4);
    run_in(&folder, "docs --no-builtin --defs gpu.yaml --out site").ok();
    assert_eq!(mentions(), 0);
}
