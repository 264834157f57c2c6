//! Builds the C library with a soname.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use gpu_counters_codegen::writer::Batch;
use serde_json::Value;

use super::entry::Entry;
use crate::{cargo, files};

/// The name that `-l` takes, and the name of the pkg-config file.
pub const NAME: &str = "GPUPerfAPICounters";
/// The name under which linkers find the library, and programs load it with `dlopen`.
pub const LINKER_NAME: &str = "libGPUPerfAPICounters.so";
/// The number stays 0 in every release, because no release may break the ABI.
pub const SONAME: &str = "libGPUPerfAPICounters.so.0";
pub const ARCHIVE: &str = "libGPUPerfAPICounters.a";
/// The header's path below a folder of headers.
pub const HEADER: &str = "gpu_performance_api/gpu_perf_api_counters.h";

/// The version of the library, and the contents of its files.
pub struct Library {
    pub version: String,
    pub shared: Vec<u8>,
    pub archive: Vec<u8>,
    pub header: Vec<u8>,
}

/// Makes a release build, and reads its files.
///
/// A plain `cargo build` sets no soname. With one, a program that is linked against cargo's folder
/// would ask for a file that cargo does not write.
pub fn library() -> Result<Library> {
    let mut build = cargo::command(&["rustc", "--release", "--package", "gpu-counters-capi"]);
    build.args(["--lib", "--message-format=json-render-diagnostics", "--"]);
    build.arg(format!("-Clink-arg=-Wl,-soname,{SONAME}"));
    let output = build.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the C library did not build");
    let messages = String::from_utf8_lossy(&output.stdout);
    let folder = output_folder(&messages).context("cargo did not name the library's files")?;

    // The library in cargo's folder now has the soname too, so that folder needs the link as well.
    let link = Entry::link(folder.join(SONAME), LINKER_NAME);
    if link.found()?.is_none() {
        let mut batch = Batch::new(false);
        link.add_to(&mut batch);
        batch.commit()?;
    }
    Ok(Library {
        version: version()?,
        shared: read(&folder.join(LINKER_NAME))?,
        archive: read(&folder.join(ARCHIVE))?,
        header: read(&cargo::root().join("capi/include").join(HEADER))?,
    })
}

/// Finds the library's folder in cargo's messages. It depends on the user's settings of cargo.
fn output_folder(messages: &str) -> Option<PathBuf> {
    let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let artifact = messages.find(|message| message["target"]["name"] == NAME)?;
    let first_file = Path::new(artifact["filenames"][0].as_str()?);
    Some(first_file.parent()?.to_owned())
}

fn version() -> Result<String> {
    let manifest: toml_edit::DocumentMut = files::read("Cargo.toml")?.parse()?;
    let version = manifest["workspace"]["package"]["version"].as_str();
    Ok(version.context("`Cargo.toml` has no version")?.to_owned())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read `{}`", path.display()))
}
