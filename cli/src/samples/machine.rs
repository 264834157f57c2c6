//! Reads what ROCm's profilers note of the machine: `agent_info.csv` and `sysinfo.csv`.

use std::path::Path;

use anyhow::{Result, bail};

use super::dialect::{self, folded};
use super::number::{Number, Range};
use super::table::Table;

/// A kind of GPU, as the kernel driver showed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// Such as `gfx942`.
    pub architecture: String,
    pub vendor: Option<u32>,
    pub device: Option<u32>,
    /// Topology constants. Each comes before those that may be derived from it.
    pub constants: Vec<(&'static str, u64)>,
}

pub struct Gpu {
    pub logical_node: Option<u64>,
    pub node: Option<u64>,
    pub description: Description,
}

/// The GPUs that the file lists, in its order.
pub fn read(path: &Path) -> Result<Vec<Gpu>> {
    let is_key = |name: &str| matches!(folded(name).as_str(), "agenttype" | "gpuarch");
    let mut table = Table::open(path, |name| is_key(name).into())?;
    if !table.names.iter().any(|name| is_key(name)) {
        bail!("{} has neither an `Agent_Type` nor a `gpu_arch` column", path.display());
    }
    let mut gpus = Vec::new();
    while table.advance()? {
        let row = Row(&table);
        match row.text("agenttype") {
            None => gpus.push(row.system()?),
            Some(kind) if kind.eq_ignore_ascii_case("gpu") => gpus.push(row.agent()?),
            Some(_) => {}
        }
    }
    if gpus.is_empty() {
        bail!("{} lists no GPU", path.display());
    }
    Ok(gpus)
}

struct Row<'a>(&'a Table);

impl Row<'_> {
    fn text(&self, column: &str) -> Option<String> {
        let cell = self.0.cell(dialect::position(&self.0.names, column)?);
        Some(String::from_utf8_lossy(cell).into_owned())
    }

    fn number(&self, column: &str) -> Result<Option<u64>> {
        let is_stated = |text: String| !matches!(folded(&text).as_str(), "na" | "none" | "unknown");
        let at = dialect::position(&self.0.names, column);
        let Some(at) = at.filter(|_| self.text(column).is_some_and(is_stated)) else {
            return Ok(None);
        };
        Ok(match self.0.number(at, Range::Count)? {
            Some(Number::Whole(whole)) => whole.try_into().ok(),
            _ => None,
        })
    }

    /// The tools write 0 for what they could not find out.
    fn count(&self, column: &str) -> Result<Option<u64>> {
        Ok(self.number(column)?.filter(|&count| count > 0))
    }

    fn ratio(&self, above: &str, below: &str) -> Result<Option<u64>> {
        Ok(self.count(above)?.zip(self.count(below)?).map(|(above, below)| above / below))
    }

    fn describe(
        &self,
        [architecture, device]: [&str; 2],
        constants: &[(&'static str, Option<u64>)],
    ) -> Result<Description> {
        let id = |column| anyhow::Ok(self.count(column)?.and_then(|id| id.try_into().ok()));
        // Features may follow the name, as in `gfx90a:xnack-`.
        let name = self.text(architecture).unwrap_or_default();
        Ok(Description {
            architecture: name.split(':').next().unwrap_or_default().to_owned(),
            vendor: id("vendorid")?,
            device: id(device)?,
            constants: constants.iter().filter_map(|&(name, value)| Some((name, value?))).collect(),
        })
    }

    fn agent(&self) -> Result<Gpu> {
        let constants = [
            ("xccs", self.count("numxcc")?),
            ("shader_engines", self.ratio("arraycount", "simdarraysperengine")?),
            ("shader_arrays", self.count("arraycount")?),
            ("compute_units", self.ratio("simdcount", "simdpercu")?.or(self.count("cucount")?)),
            ("simds", self.count("simdcount")?),
            ("waves_per_simd", self.count("maxwavespersimd")?),
            ("wave_size", self.count("wavefrontsize")?),
        ];
        Ok(Gpu {
            logical_node: self.number("logicalnodeid")?,
            node: self.number("nodeid")?,
            description: self.describe(["name", "deviceid"], &constants)?,
        })
    }

    fn system(&self) -> Result<Gpu> {
        let compute_units = self.count("cupergpu")?;
        let simds = compute_units.zip(self.count("simdpercu")?).map(|(a, b)| a.saturating_mul(b));
        let constants = [
            ("xccs", self.count("numxcd")?),
            ("shader_engines", self.count("sepergpu")?),
            ("compute_units", compute_units),
            ("simds", simds),
            ("waves_per_simd", self.ratio("maxwavespercu", "simdpercu")?),
            ("wave_size", self.count("wavesize")?),
        ];
        let description = self.describe(["gpuarch", "gpuchipid"], &constants)?;
        Ok(Gpu { logical_node: None, node: None, description })
    }
}
