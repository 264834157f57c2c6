//! The README and the pages of `docs/` stay true: their commands run, and their links resolve.
//!
//! `docs/architecture.md` tells a writer which blocks run. The Rust blocks are doctests.

mod links;
mod page;
#[allow(dead_code, reason = "the tests of `eval` use the rest")]
#[path = "../cli/eval/recorder.rs"]
mod recorder;
mod scratch;
mod steps;

use std::fs;
use std::sync::Mutex;

use page::{Page, repository};
use scratch::{Scratch, with_less_of_the_catalog};
use steps::{Step, fits};

/// Follows a page from top to bottom, in a folder of its own. Returns what went wrong.
fn follow(page: &Page) -> Vec<String> {
    let steps = steps::of(page);
    if steps.is_empty() {
        return Vec::new();
    }
    let is_accepting = std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always");
    let mut scratch = Scratch::new();
    if steps.iter().any(Step::needs_checkout) {
        scratch.add_checkout(&Vec::from_iter(steps.iter().filter_map(Step::saved_path)));
    }
    let mut accepted_text = page.text.clone();
    let mut faults = Vec::new();
    for step in steps {
        let (command, shown) = match step {
            Step::Save { path, content } => {
                scratch.save(&path, &content);
                continue;
            }
            Step::CompileC { source } => (scratch.command_to_compile(&source), String::new()),
            Step::Run { command, shown } => (command, shown),
        };
        let should_succeed = !shown.lines().any(|line| line.starts_with("error"));
        let is_as_shown = |(has_succeeded, printed): &(bool, String)| {
            *has_succeeded == should_succeed && (shown.is_empty() || fits(&shown, printed))
        };
        // Only the command as it is written can fail, so a part that is too small just costs time.
        let quick_outcome = with_less_of_the_catalog(&command).map(|quick| scratch.run(&quick));
        let outcome = quick_outcome.filter(is_as_shown).unwrap_or_else(|| scratch.run(&command));
        if is_as_shown(&outcome) {
            continue;
        }
        let (has_succeeded, printed) = outcome;
        if is_accepting
            && has_succeeded == should_succeed
            && let Some(new_output) = steps::updated(&shown, &printed)
        {
            let (old, new) = (format!("{command}\n{shown}"), format!("{command}\n{new_output}"));
            accepted_text = accepted_text.replace(&old, &new);
            continue;
        }
        let name = page.name();
        faults.push(format!("{name}: $ {command}\n-- shown:\n{shown}-- printed:\n{printed}"));
    }
    if accepted_text != page.text {
        fs::write(&page.path, accepted_text).unwrap();
    }
    faults
}

#[test]
fn commands_run_and_print_what_their_page_shows() {
    let wanted = std::env::var("PAGES").unwrap_or_default();
    let mut pages = Page::all();
    pages.retain(|page| wanted.split(',').any(|word| page.name().contains(word)));
    assert!(!pages.is_empty(), "no page fits PAGES={wanted}");

    // The tutorials take longest and sort last, so start from the end.
    let waiting_pages = Mutex::new(pages.iter().rev());
    let next_page = || waiting_pages.lock().unwrap().next();
    let faults = Mutex::new(Vec::new());
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(page) = next_page() {
                    let page_faults = follow(page);
                    faults.lock().unwrap().extend(page_faults);
                }
            });
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_wrong_value_a_wrong_flag_and_wrong_c_are_faults() {
    let text = "```console
$ cat in.csv
CPF_PERF_SEL_CPF_STAT_BUSY,CPF_PERF_SEL_ALWAYS_COUNT
1,4
$ gpu-counters eval --generation gfx9 --api vulkan in.csv GPUBusy
...
26
$ gpu-counters devices --no-such-flag | cat
$ gpu-counters --version
$ cat gpuc.h
void gpuc_known(void);
```

```c
#include \"gpuc.h\"
void call(void) { gpuc_unknown(); }
```
";
    let faults = follow(&Page { path: repository().join("wrong.md"), text: text.to_owned() });
    assert_eq!(faults.len(), 3, "{faults:#?}");
    for (fault, cause) in faults.iter().zip(["25", "unexpected argument", "gpuc_unknown"]) {
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn every_page_with_rust_is_a_doctest() {
    let includers = ["tests/manual.rs", "interop/profiles/src/lib.rs"];
    let includes = includers.map(|path| fs::read_to_string(repository().join(path)).unwrap());
    for page in Page::all() {
        let has_rust = page.blocks().iter().any(|block| block.language.starts_with("rust"));
        let is_included = includes.concat().contains(&format!("../{}\")]", page.name()));
        assert!(is_included || !has_rust, "add {} to tests/manual.rs", page.name());
    }
}

/// The file is binary, so this test says what is in it. Delete the file to have it written again.
#[test]
fn the_example_recording_has_four_invented_intervals() {
    let mut recorder = recorder::Machine::tiger_lake().start();
    for (busy_cycles, next_context) in [(10, 0x4f1), (90, 0x4f1), (70, 0x20), (30, 0x20)] {
        recorder.busy(busy_cycles, next_context);
    }
    let (path, recording) = (repository().join("examples/game.record"), recorder.finish());
    if !path.exists() {
        fs::write(&path, &recording).unwrap();
    }
    assert!(fs::read(path).unwrap() == recording);
}

#[test]
fn accepting_keeps_what_a_page_leaves_out() {
    assert_eq!(steps::updated("a\n", "b\nc\n").unwrap(), "b\nc\n");
    assert_eq!(steps::updated("a\n...\n", "b\nc\n").unwrap(), "b\n...\n");
    assert_eq!(steps::updated("...\na\n", "b\nc\n"), None);
}
