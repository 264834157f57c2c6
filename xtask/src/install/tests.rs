//! Installs made-up files. `tests/src/consumers/c_library.rs` installs the real library.

use std::fs;
use std::path::Path;

use super::build::Library;
use super::layout::Layout;
use super::plan::install;

const LINKER_NAME: &str = "lib/libGPUPerfAPICounters.so";
const DESCRIPTION: &str = "lib/pkgconfig/GPUPerfAPICounters.pc";

fn library(version: &str, content: &str) -> Library {
    let [shared, archive, header] = [content; 3].map(Vec::from);
    Library { version: version.into(), shared, archive, header }
}

fn layout(prefix: &Path) -> Layout {
    Layout::new(prefix, "lib".as_ref(), None).unwrap()
}

#[test]
fn a_later_run_replaces_what_an_earlier_one_wrote() {
    let prefix = tempfile::tempdir().unwrap();
    for (version, content) in [("0.1.0", "a"), ("0.1.0", "a"), ("0.1.0", "b"), ("0.2.0", "c")] {
        install(&layout(prefix.path()), library(version, content), false).unwrap();
        assert_eq!(fs::read_to_string(prefix.path().join(LINKER_NAME)).unwrap(), content);
    }
}

#[test]
fn a_file_of_another_is_replaced_only_by_force() {
    let header = "include/gpu_performance_api/gpu_perf_api_counters.h";
    for name in [LINKER_NAME, DESCRIPTION, header] {
        let prefix = tempfile::tempdir().unwrap();
        let path = prefix.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "theirs").unwrap();

        let error = install(&layout(prefix.path()), library("0.1.0", "ours"), false).unwrap_err();
        assert!(error.to_string().contains(path.to_str().unwrap()), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
        assert!(!prefix.path().join("lib/libGPUPerfAPICounters.a").exists());

        install(&layout(prefix.path()), library("0.1.0", "ours"), true).unwrap();
        assert_ne!(fs::read_to_string(&path).unwrap(), "theirs");
    }
}

#[test]
fn what_another_has_put_over_an_installation_is_theirs() {
    let prefix = tempfile::tempdir().unwrap();
    install(&layout(prefix.path()), library("0.1.0", "ours"), false).unwrap();
    // Like `cp`, this follows the links and changes the file behind them.
    fs::write(prefix.path().join(LINKER_NAME), "theirs").unwrap();
    let error = install(&layout(prefix.path()), library("0.1.0", "ours"), false).unwrap_err();
    assert!(error.to_string().contains("libGPUPerfAPICounters.so.0.1.0"), "{error}");
}

#[test]
fn force_replaces_a_link_and_not_the_file_behind_it() {
    let prefix = tempfile::tempdir().unwrap();
    let theirs = prefix.path().join("theirs.so");
    fs::write(&theirs, "theirs").unwrap();
    fs::create_dir(prefix.path().join("lib")).unwrap();
    std::os::unix::fs::symlink(&theirs, prefix.path().join(LINKER_NAME)).unwrap();

    assert!(install(&layout(prefix.path()), library("0.1.0", "ours"), false).is_err());
    install(&layout(prefix.path()), library("0.1.0", "ours"), true).unwrap();
    assert_eq!(fs::read_to_string(theirs).unwrap(), "theirs");
}

#[test]
fn destdir_gets_the_files_and_is_not_named_in_them() {
    let root = tempfile::tempdir().unwrap();
    let (prefix, destdir) = (root.path().join("usr"), root.path().join("staged"));
    let elsewhere = root.path().join("elsewhere");
    let cases = [("lib64", "${prefix}/lib64"), (elsewhere.to_str().unwrap(), "/elsewhere")];
    for (libdir, stated) in cases {
        let layout = Layout::new(&prefix, libdir.as_ref(), Some(&destdir)).unwrap();
        let paths = install(&layout, library("0.1.0", "ours"), false).unwrap();
        assert!(paths.iter().all(|path| path.starts_with(&destdir) && path.exists()));
        let description = fs::read_to_string(paths.last().unwrap()).unwrap();
        assert!(description.contains(&format!("{stated}\nincludedir")), "{description}");
        assert!(!description.contains("staged"), "{description}");
    }
    assert!(!prefix.exists() && !elsewhere.exists());
}

#[test]
fn a_prefix_that_pkg_config_cannot_hold_is_refused() {
    let error = Layout::new("/opt/${x}".as_ref(), "lib".as_ref(), None).err().unwrap();
    assert!(error.to_string().contains("/opt/${x}"), "{error}");
}
