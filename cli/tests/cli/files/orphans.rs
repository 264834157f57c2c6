//! The files of a generation that is added or gone.

use super::workplace::Workplace;

fn with_a_private_generation() -> Workplace {
    let place = Workplace::new();
    place.write("private.yaml", "format: 1\ngeneration: secret\nextends: mi1");
    place
}

#[test]
fn a_private_page_is_removed_and_the_user_s_pages_stay() {
    let place = with_a_private_generation();
    place.run("docs --defs private.yaml --out site").ok();
    place.write("site/generation-notes.html", "mine");
    place.write("site/generation-copy.html", place.read("site/generation-mi1.html"));
    assert!(place.run("docs --out site").ok().contains("removed site/generation-secret.html"));
    let mut pages = place.names_in("site");
    pages.retain(|name| name.starts_with("generation"));
    assert_eq!(pages, ["generation-copy.html", "generation-mi1.html", "generation-notes.html"]);

    place.run("docs --defs private.yaml --out site").ok();
    place.edit("site/generation-secret.html", "All hits.", "My words.");
    assert!(place.refuses("docs --out site").contains("secret.html` has been edited"));
    place.run("docs --out site --force").ok();
    assert!(!place.path("site/generation-secret.html").exists());
}

#[test]
fn the_release_s_files_of_a_generation_that_is_gone_are_removed() {
    let place = Workplace::after_the_release();
    place.edit("gpu.yaml", "generation: mi1", "generation: mi2");
    place.write("tables/.tmpAb12Cd", place.read("tables/mi1.rs"));
    place.run("docs --out site").ok();
    place.run("generate --out tables").ok();
    assert!(!place.path("site/generation-mi1.html").exists());
    assert_eq!(place.names_in("tables"), ["mi2.rs", "mod.rs"]);
}

#[test]
fn a_new_generation_does_not_take_the_user_s_file_and_force_removes_none() {
    let place = with_a_private_generation();
    place.run("generate --out tables").ok();
    place.write("tables/secret.rs", "fn mine() {}");
    assert!(place.refuses("generate --defs private.yaml --out tables").contains("secret.rs"));
    assert!(!place.run("generate --out tables --force").ok().contains("removed"));
    assert_eq!(place.read("tables/secret.rs"), "fn mine() {}");
}
