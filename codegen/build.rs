//! Has cargo compile the package again when an explanation is added, which `include_dir!` cannot.

fn main() {
    println!("cargo::rerun-if-changed=explanations");
}
