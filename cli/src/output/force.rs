//! The option of every command that writes files.

#[derive(clap::Args)]
pub struct Force {
    /// Also replace files that this command did not write, or that were edited since
    #[arg(long)]
    pub force: bool,
}
