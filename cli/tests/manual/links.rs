//! Links lead to files and headings that exist.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::page::{Page, repository};

fn links(page: &Page) -> Vec<String> {
    let mut links = Vec::new();
    for event in page.parser() {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
            links.push(dest_url.to_string());
        }
    }
    links
}

/// Returns the anchor that GitHub gives each heading.
fn anchors(page: &Page) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut heading = String::new();
    for event in page.parser() {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => {
                let mut anchor = heading.to_lowercase().replace(' ', "-");
                anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
                anchors.push(anchor);
            }
            _ => {}
        }
    }
    anchors
}

fn resolves(page: &Page, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
    if !target.exists() {
        return false;
    }
    anchor.is_empty() || anchors(&Page::read(target)).iter().any(|known| known == anchor)
}

#[test]
fn every_link_within_the_repository_resolves() {
    let mut broken_links = Vec::new();
    for page in Page::all() {
        for link in links(&page) {
            if !link.contains("://") && !resolves(&page, &link) {
                broken_links.push(format!("{}: {link}", page.name()));
            }
        }
    }
    assert!(broken_links.is_empty(), "{broken_links:#?}");
}

#[test]
fn a_missing_file_or_heading_does_not_resolve() {
    let readme = Page::read(repository().join("README.md"));
    assert!(resolves(&readme, "#limits"));
    assert!(!resolves(&readme, "#no-such-heading"));
    assert!(!resolves(&readme, "docs/no-such-page.md"));
}

#[test]
fn the_readme_lists_every_page() {
    let readme_links = links(&Page::read(repository().join("README.md")));
    let mut unlisted = Vec::from_iter(Page::all().iter().map(Page::name));
    unlisted.retain(|name| name != "README.md" && !readme_links.contains(name));
    assert!(unlisted.is_empty(), "{unlisted:?}");
}
