//! Pools the descriptions, and keeps the shared library loaded after `dlclose`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

use gpu_counters::{Catalog, api};

#[path = "src/descriptions/key.rs"]
mod key;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    // Its strings stay valid for the life of the process, so unloading it would only lose them.
    if matches!(std::env::var("CARGO_CFG_TARGET_OS")?.as_str(), "linux" | "android" | "freebsd") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
    let path = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("no OUT_DIR")?);
    Ok(std::fs::write(path.join("descriptions.rs"), pooled_descriptions()?)?)
}

/// The source of `POOL` and `GENERATIONS`, which `src/descriptions` reads.
fn pooled_descriptions() -> Result<String, Box<dyn Error>> {
    let (mut pool, mut starts, mut generations) = (String::new(), BTreeMap::new(), String::new());
    for generation in Catalog::builtin().generations() {
        let mut described = BTreeMap::new();
        for api in [api::DX11, api::DX12, api::OPENGL, api::VULKAN] {
            let Ok(counters) = Catalog::builtin().by_generation(generation.name(), api) else {
                continue;
            };
            described.extend(counters.public().map(|it| (key::of_counter(it), it.description())));
            let events = counters.blocks().flat_map(|block| block.events());
            described.extend(events.filter_map(|it| Some((key::of_event(it), it.description()?))));
        }
        write!(generations, "({:?}, &[", generation.name())?;
        for (key, text) in described {
            let start = *starts.entry(text).or_insert(pool.len());
            if start == pool.len() {
                write!(pool, "{text}\0")?;
            }
            write!(generations, "({key:?}, {start}),")?;
        }
        generations.push_str("]),\n");
    }
    Ok(format!(
        "static POOL: &str = {pool:?};\nstatic GENERATIONS: &[(&str, Starts)] = &[{generations}];\n"
    ))
}
