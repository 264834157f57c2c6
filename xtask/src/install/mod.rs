//! `cargo xtask install`: builds the C library, and installs it with its header and pkg-config file.

mod build;
mod entry;
mod layout;
mod pkg_config;
mod plan;
#[cfg(all(test, unix))]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use layout::Layout;

#[derive(clap::Args)]
#[command(after_help = "With DESTDIR in the environment, every file goes below that folder.")]
pub struct Args {
    /// The folder to install into, such as /usr/local
    #[arg(long, value_name = "DIR")]
    prefix: PathBuf,
    /// The folder of the libraries: absolute, or relative to the prefix
    #[arg(long, value_name = "DIR", default_value = "lib")]
    libdir: PathBuf,
    /// Also replace files that this command did not write
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "`cargo xtask install` works only on Linux");
    let destdir = std::env::var_os("DESTDIR").filter(|destdir| !destdir.is_empty());
    let layout = Layout::new(&args.prefix, &args.libdir, destdir.as_deref().map(Path::new))?;
    for path in plan::install(&layout, build::library()?, args.force)? {
        println!("installed {}", path.display());
    }
    Ok(())
}
