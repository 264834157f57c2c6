//! The key `aliases`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::value::List;
use crate::diagnostic::{Spanned, Text};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Alias {
    /// The generations that it stands for.
    pub generations: List<Text>,
    /// The one of several generations that people usually mean. Without it, they have to choose.
    pub usual: Option<Text>,
    /// Narrows it to the devices of these chips, ASICs or products.
    #[serde(default)]
    pub devices: List<Text>,
    /// Narrows it to the devices with these ids, besides those that `devices` names.
    #[serde(default)]
    pub device_ids: List<Spanned<u32>>,
}
