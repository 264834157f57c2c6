//! Lists the YAML files, so that a new file needs no change in Rust.
//!
//! `FILES` is a static slice of paths and texts. A folder that `include_dir` embeds gives its paths
//! only at run time, so it cannot fill one.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let (mut files, mut paths) = (String::new(), Vec::new());
    let entries = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| !is_hidden(entry)) {
        let file = entry?.into_path();
        if file.extension().is_some_and(|ending| ending == "yaml" || ending == "yml") {
            let path = file.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
            // The first release had only AMD's files, and programs look them up by those paths.
            let released_path = path.strip_prefix("amd/").unwrap_or(&path);
            files += &format!("({released_path:?}, include_str!({file:?})),");
            paths.push(path);
        }
    }
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("files.rs"), format!("&[{files}]"))?;
    fs::write(out_dir.join("paths.rs"), format!("&{paths:?}"))?;
    Ok(())
}

/// Says whether an entry is one of the dot files that editors keep. The loader skips them too.
fn is_hidden(entry: &walkdir::DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}
