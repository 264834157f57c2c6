//! Reads what ROCm's profilers note about the machine: `agent_info.csv`, `sysinfo.csv`, and the
//! agents in a database.

use std::path::Path;

use gpu_counters_text::decode;

use super::database::Properties;
use crate::error::{Result, fail};
use crate::table::{Domain, Number, Table, column_named, folded, whole_number};

/// The [`folded`] names that Omniperf 1, which became rocprofiler-compute, gave to some columns.
const FORMER_NAMES: [(&str, &str); 4] =
    [("gpuarch", "gpusoc"), ("cupergpu", "numcu"), ("sepergpu", "numse"), ("simdpercu", "numsimd")];

/// A kind of GPU, as the kernel driver reported it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// A name such as `gfx942`.
    pub architecture: String,
    pub vendor_id: Option<u32>,
    pub device_id: Option<u32>,
    /// The constants of its topology. Each comes before those that may be derived from it.
    pub constants: Vec<(&'static str, u64)>,
}

/// The numbers by which a row of readings can name a GPU.
#[derive(Clone, Copy, Default)]
pub struct NodeIds {
    pub logical: Option<u64>,
    pub physical: Option<u64>,
}

/// Returns the GPUs that the file lists, in its order.
pub fn read(path: &Path) -> Result<Vec<(NodeIds, Description)>> {
    let is_key = |name: &str| matches!(folded(name).as_str(), "agenttype" | "gpuarch" | "gpusoc");
    let mut table = Table::open(path, &|name| is_key(name).into())?;
    if !table.names.iter().any(|name| is_key(name)) {
        fail!(Format, "{} has neither an `Agent_Type` nor a `gpu_arch` column", path.display());
    }
    let mut gpus = Vec::new();
    while table.advance()? {
        let row = Row::OfTable(&table);
        match row.text("agenttype") {
            None => gpus.push((NodeIds::default(), row.gpu_of_sysinfo()?)),
            Some(kind) if kind.eq_ignore_ascii_case("gpu") => gpus.push(row.gpu_of_agent_info()?),
            Some(_) => {}
        }
    }
    if gpus.is_empty() {
        fail!(Format, "{} lists no GPU", path.display());
    }
    Ok(gpus)
}

/// Describes a GPU of a database, whose rows of readings name it by its physical node.
pub fn of_properties(properties: &Properties) -> Result<(NodeIds, Description)> {
    let (ids, description) = Row::OfDatabase(properties).gpu_of_agent_info()?;
    Ok((NodeIds { logical: None, ..ids }, description))
}

/// What is noted of one GPU. The methods take the [`folded`] names of columns.
enum Row<'a> {
    /// The table's current row.
    OfTable(&'a Table),
    OfDatabase(&'a Properties),
}

fn column_of(table: &Table, name: &str) -> Option<usize> {
    let former = FORMER_NAMES.iter().find(|(present, _)| *present == name);
    column_named(&table.names, name).or_else(|| column_named(&table.names, former?.1))
}

impl Row<'_> {
    fn gpu_of_agent_info(&self) -> Result<(NodeIds, Description)> {
        let constants = [
            ("xccs", self.count("numxcc")?),
            ("shader_engines", self.ratio("arraycount", "simdarraysperengine")?),
            ("shader_arrays", self.count("arraycount")?),
            ("compute_units", self.ratio("simdcount", "simdpercu")?.or(self.count("cucount")?)),
            ("simds", self.count("simdcount")?),
            ("waves_per_simd", self.count("maxwavespersimd")?),
            ("wave_size", self.count("wavefrontsize")?),
        ];
        let logical = self.number("logicalnodeid")?;
        let physical = self.number("nodeid")?;
        Ok((NodeIds { logical, physical }, self.describe("name", "deviceid", &constants)?))
    }

    fn gpu_of_sysinfo(&self) -> Result<Description> {
        let compute_units = self.count("cupergpu")?;
        let factors = compute_units.zip(self.count("simdpercu")?);
        let constants = [
            ("xccs", self.count("numxcd")?),
            ("shader_engines", self.count("sepergpu")?),
            ("compute_units", compute_units),
            ("simds", factors.map(|(units, simds_per_unit)| units.saturating_mul(simds_per_unit))),
            ("waves_per_simd", self.ratio("maxwavespercu", "simdpercu")?),
            ("wave_size", self.count("wavesize")?),
        ];
        self.describe("gpuarch", "gpuchipid", &constants)
    }

    fn describe(
        &self,
        architecture_column: &str,
        device_column: &str,
        constants: &[(&'static str, Option<u64>)],
    ) -> Result<Description> {
        // Features may follow the architecture, as in `gfx90a:xnack-`.
        let with_features = self.text(architecture_column).unwrap_or_default();
        Ok(Description {
            architecture: with_features.split(':').next().unwrap_or_default().to_owned(),
            vendor_id: self.count("vendorid")?.and_then(|id| id.try_into().ok()),
            device_id: self.count(device_column)?.and_then(|id| id.try_into().ok()),
            constants: constants.iter().filter_map(|&(name, value)| Some((name, value?))).collect(),
        })
    }

    fn text(&self, name: &str) -> Option<String> {
        match self {
            Self::OfTable(table) => {
                Some(decode::lossy(table.cell(column_of(table, name)?)).into_owned())
            }
            Self::OfDatabase(properties) => {
                let (_, value) = properties.iter().find(|(key, _)| folded(key) == name)?;
                Some(value.clone())
            }
        }
    }

    /// Returns `None` if the column is not there, or its cell states no number.
    fn number(&self, name: &str) -> Result<Option<u64>> {
        let Self::OfTable(table) = self else {
            return Ok(self.text(name).and_then(|text| whole_number(text.as_bytes())));
        };
        let Some(column) = column_of(table, name) else { return Ok(None) };
        let word = folded(&decode::lossy(table.cell(column)));
        if matches!(word.as_str(), "na" | "none" | "unknown") {
            return Ok(None);
        }
        Ok(match table.number(column, Domain::Count)? {
            Some(Number::Whole(whole)) => whole.try_into().ok(),
            _ => None,
        })
    }

    /// Also returns `None` for 0, which the tools write for what they could not find out.
    fn count(&self, name: &str) -> Result<Option<u64>> {
        Ok(self.number(name)?.filter(|&count| count > 0))
    }

    fn ratio(&self, dividend: &str, divisor: &str) -> Result<Option<u64>> {
        let counts = self.count(dividend)?.zip(self.count(divisor)?);
        Ok(counts.map(|(dividend, divisor)| dividend / divisor))
    }
}
