//! `docs`: the site's links and escaping, and its search and filters in a browser.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::process::Command;

use crate::run::{TOY, folder, run_in};

const MARKUP: &str = "<img src=x onerror=\"document.title='run'\"> & more";

fn toy_site() -> tempfile::TempDir {
    let heir = format!(
        "format: 1\ngeneration: toy2\nextends: toy1\nremove: {{ counters: [LaneUse] }}\ntitle: {MARKUP}\n\
         counters:\n  Time:\n    apis: [compute]\n    description: {MARKUP}"
    );
    let folder = folder(&[("toy/a.yaml", TOY), ("toy/b.yaml", &heir)]);
    run_in(&folder, "docs --no-builtin --defs toy --out site").ok();
    folder
}

fn attributes<'a>(page: &'a str, name: &str) -> Vec<&'a str> {
    page.split(&format!(" {name}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn every_link_of_the_shipped_site_leads_somewhere() {
    let folder = folder(&[("site/.keep", "")]);
    run_in(&folder, "docs --out site").ok();
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let files: HashMap<_, _> =
        fs::read_dir(folder.path().join("site")).unwrap().map(Result::unwrap).map(read).collect();
    let ids: HashMap<_, _> =
        files.iter().map(|(name, page)| (name.as_str(), attributes(page, "id"))).collect();
    for (name, page) in &files {
        for link in attributes(page, "href").into_iter().chain(attributes(page, "src")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let ids = &ids[if file.is_empty() { name } else { file }];
            assert!(anchor.is_empty() || ids.contains(&anchor), "{name}: {link}");
        }
    }
    let formula = "max(<a href=\"#TA.PERF_SEL_TA_BUSY\">TA.PERF_SEL_TA_BUSY</a>)";
    assert!(files["generation-gfx9.html"].contains(formula));
}

#[test]
fn no_text_of_a_definition_becomes_markup() {
    let site = toy_site();
    for page in ["index.html", "generation-toy2.html"] {
        let page = fs::read_to_string(site.path().join("site").join(page)).unwrap();
        assert!(
            page.contains("img src=x") && !page.contains("<img") && !page.contains("onerror=\"")
        );
    }
}

/// Sets each of the form's fields as a user would, and notes the counters that can then be seen.
const USER: &str = "<script>addEventListener('load', () => {
    const seen = STEPS.map(([name, value]) => {
        const field = document.getElementById('filters').elements[name];
        field.value = value;
        field.dispatchEvent(new Event('input', { bubbles: true }));
        return [...document.querySelectorAll('.counter')].filter(it => it.offsetParent).map(it => it.id).join(' ');
    });
    document.title = seen.join('; ') + '; ' + document.getElementById('count').value;
})</script>";

#[test]
fn search_and_filters_work_from_disk_in_chromium() {
    let runs = |name: &&str| {
        Command::new(name).arg("--version").output().is_ok_and(|it| it.status.success())
    };
    let Some(browser) = ["chromium", "chromium-browser", "google-chrome"].into_iter().find(runs)
    else {
        // Past the harness, which would keep a passing test's words to itself.
        return writeln!(
            std::io::stderr(),
            "the site's browser test is skipped: no Chromium on PATH"
        )
        .unwrap();
    };
    let site = toy_site();
    let title_after = |page: &str, steps: &str| {
        let path = site.path().join("site").join(page);
        fs::write(&path, fs::read_to_string(&path).unwrap() + &USER.replace("STEPS", steps))
            .unwrap();
        let mut command = Command::new(browser);
        command.args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
        ]);
        command.args([
            "--disable-background-networking",
            "--disable-component-update",
            "--dump-dom",
        ]);
        // As root it starts only without its sandbox.
        #[cfg(unix)]
        command.args(
            (std::os::unix::fs::MetadataExt::uid(&path.metadata().unwrap()) == 0)
                .then_some("--no-sandbox"),
        );
        command.arg(format!("--user-data-dir={}", site.path().join("profile").display()));
        let output = command.arg(format!("file://{}", path.display())).output().unwrap();
        let dom = String::from_utf8(output.stdout).unwrap();
        let title = dom.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
        title.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr))).0.to_owned()
    };
    let steps = "[['search', 'share CYCLES'], ['search', 'miss'], ['search', ''], ['generation', 'toy2'], ['api', 'draw']]";
    assert_eq!(
        title_after("index.html", steps),
        "CoreBusy LaneUse; CacheHit; CoreBusy Time LaneUse CacheHit; CoreBusy Time CacheHit; CoreBusy CacheHit; 2 of 4 counters"
    );
    let steps = "[['api', 'draw'], ['search', 'core.busy']]";
    assert_eq!(
        title_after("generation-toy2.html", steps),
        "CoreBusy CacheHit; CoreBusy; 1 of 3 counters"
    );
}
