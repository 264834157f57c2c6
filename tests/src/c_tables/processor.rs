//! The processor on which the probe runs: this machine's, or an emulated one.

use std::path::Path;
use std::process::Command;

/// `cargo xtask cross` sets this to the GNU name of a target, such as `arm-linux-gnueabihf`.
const TARGET_VARIABLE: &str = "GPU_COUNTERS_C_TARGET";

pub enum Processor {
    Own,
    Emulated { target: String },
}

impl Processor {
    pub fn chosen() -> Self {
        std::env::var(TARGET_VARIABLE).map_or(Self::Own, |target| Self::Emulated { target })
    }

    /// Names the folder of its probes, so that runs for two processors can go side by side.
    pub fn folder(&self) -> String {
        match self {
            Self::Own => "c-tables".to_owned(),
            Self::Emulated { target } => format!("c-tables-{target}"),
        }
    }

    /// Prepares `gcc` or `clang` to build a program that stops at undefined behaviour.
    pub fn checking_compiler(&self, name: &str) -> Command {
        let Self::Emulated { target } = self else {
            let mut compiler = Command::new(name);
            compiler.arg("-fsanitize=address,undefined,float-cast-overflow");
            compiler.arg("-fno-sanitize-recover=all");
            return compiler;
        };
        let is_clang = name == "clang";
        let program = if is_clang { name.to_owned() } else { format!("{target}-{name}") };
        let mut compiler = Command::new(program);
        compiler.args(is_clang.then(|| format!("--target={target}")));
        // With traps and static linking, the program needs none of the target's shared libraries.
        // The address sanitiser cannot work that way.
        compiler.arg("-fsanitize=undefined,float-cast-overflow");
        compiler.args(["-fsanitize-undefined-trap-on-error", "-static"]);
        compiler
    }

    /// Returns the flag that allows fused multiply-adds, if the processor has them as an extension.
    pub fn fusing_flag(&self) -> Option<&'static str> {
        match self {
            Self::Emulated { target } if target.starts_with("arm-") => Some("-mfpu=neon-vfpv4"),
            #[cfg(target_arch = "x86_64")]
            Self::Own if is_x86_feature_detected!("fma") => Some("-mfma"),
            _ => None,
        }
    }

    /// Prepares to run a program that was built for it.
    pub fn runner(&self, program: &Path) -> Command {
        let Self::Emulated { target } = self else { return Command::new(program) };
        let architecture = target.split('-').next().unwrap();
        let mut emulator = Command::new(format!("qemu-{architecture}"));
        emulator.arg(program);
        emulator
    }
}
