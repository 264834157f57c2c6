//! `--device-info`: reads the fields of `drm_amdgpu_info_device` from a JSON file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gpu_counters_drivers::amd::DeviceInfo;
use gpu_counters_text::decode;
use serde::Deserialize;
use serde_json::Value;

use super::setting::parse_whole;

/// The kernel's whole structure takes a few kB as JSON.
const MAX_BYTES: u64 = 1 << 20;

/// The keys that the file must have, once each. It may have others. The values are converted
/// afterwards, since serde's errors do not name the key.
#[derive(Deserialize)]
struct Fields {
    device_id: Value,
    pci_rev: Value,
    family: Value,
    external_rev: Value,
    num_shader_engines: Value,
    num_shader_arrays_per_engine: Value,
    num_cu_per_sh: Value,
    cu_active_number: Value,
    cu_bitmap: Value,
    num_rb_pipes: Value,
    enabled_rb_pipes_mask: Value,
    num_tcc_blocks: Value,
    tcc_disabled_mask: Value,
    gpu_counter_freq: Value,
}

/// Reads the file. The caller adds its path to an error.
pub fn read(path: &Path) -> Result<DeviceInfo> {
    let file = File::open(path).context("cannot read the file")?;
    let mut start = file.take(MAX_BYTES);
    let decoded = decode::whole(&mut start).context("cannot read the file")?;
    if start.limit() == 0 {
        bail!("the file has a megabyte or more, which is too much for a device's info");
    }
    // serde would also fill the fields from a list, by position.
    if !decoded.text.trim_start().starts_with('{') {
        bail!("expected a JSON object of `drm_amdgpu_info_device`, with nothing before its `{{`");
    }
    convert(&serde_json::from_str(&decoded.text)?)
}

fn convert(fields: &Fields) -> Result<DeviceInfo> {
    let mut info = DeviceInfo::default();
    macro_rules! copy_numbers {
        ($($field:ident),*) => { $(info.$field = number(stringify!($field), &fields.$field)?;)* };
    }
    copy_numbers!(device_id, pci_rev, family, external_rev, gpu_counter_freq);
    copy_numbers!(num_shader_engines, num_shader_arrays_per_engine);
    copy_numbers!(num_cu_per_sh, cu_active_number);
    copy_numbers!(num_rb_pipes, enabled_rb_pipes_mask, num_tcc_blocks, tcc_disabled_mask);

    let rows = Deserialize::deserialize(&fields.cu_bitmap).ok();
    let rows: [[Value; 4]; 4] = rows.context("`cu_bitmap` must be 4 lists of 4 numbers")?;
    for (row, entries) in rows.iter().enumerate() {
        for (column, entry) in entries.iter().enumerate() {
            info.cu_bitmap[row][column] = number(&format!("cu_bitmap[{row}][{column}]"), entry)?;
        }
    }
    Ok(info)
}

/// Converts a field's value. It may be a string, because JSON has no hex, and some writers quote
/// numbers of 64 bits.
fn number<T: TryFrom<u64>>(field: &str, value: &Value) -> Result<T> {
    let whole = match value {
        Value::Number(number) => parse_whole(&number.to_string()).ok(),
        Value::String(text) if text.to_lowercase().starts_with("0x") => parse_whole(text).ok(),
        // Only digits will do here, since an id such as "15e7" is no power of ten.
        Value::String(text) => text.parse().ok(),
        _ => None,
    };
    let bits = 8 * size_of::<T>();
    whole.and_then(|whole| whole.try_into().ok()).with_context(|| {
        format!("`{field}` is {value}: expected a whole number of {bits} bits, as 255 or \"0xff\"")
    })
}
