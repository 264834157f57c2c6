//! Lays `counters/` over the shipped definitions, and generates the tables.

fn main() {
    gpu_counters_codegen::Build::new().defs("counters").generations(["gfx11", "gfx12"]).run();
}
