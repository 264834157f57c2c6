//! Finds the device of a row from the agent that it names.

use gpu_counters_text::decode;

use crate::error::{Error, ErrorKind, Result, fail};
use crate::place::Place;
use crate::rocm::machine::NodeIds;

/// The GPUs of the machine on which one file of readings was made.
#[derive(Clone)]
pub struct Agents {
    /// The file that lists them.
    file: String,
    /// The ids of each GPU, and the index of its device.
    gpus: Vec<(NodeIds, usize)>,
    /// The device of every row, if all GPUs are of one kind.
    only_device: Option<usize>,
}

impl Agents {
    pub fn only(device: usize) -> Self {
        Self { file: String::new(), gpus: Vec::new(), only_device: Some(device) }
    }

    /// Fails if one id stands for two kinds of GPU, as in a database merged from two machines.
    pub fn new(file: &str, gpus: Vec<(NodeIds, usize)>) -> Result<Self> {
        let mut nodes: Vec<_> =
            gpus.iter().filter_map(|&(ids, device)| Some((ids.physical?, device))).collect();
        nodes.sort_unstable();
        nodes.dedup();
        if let Some([(node, _), _]) = nodes.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            fail!(Device, "{file} lists two kinds of GPU as node {node}: read each machine apart");
        }
        let first = gpus.first().map(|&(_, device)| device);
        let only_device = first.filter(|&first| gpus.iter().all(|&(_, device)| device == first));
        Ok(Self { file: file.to_owned(), gpus, only_device })
    }

    /// Returns the index of the device of the row at this place, which may name an agent.
    #[inline]
    pub fn device_of(&self, agent: Option<&[u8]>, place: &Place) -> Result<usize> {
        if let Some(device) = self.only_device {
            return Ok(device);
        }
        let listing = &self.file;
        let message = match agent.map(decode::lossy) {
            None => format!("{listing} lists different GPUs, and {place} names no agent"),
            Some(agent) => match self.find(&agent) {
                Some(device) => return Ok(device),
                None => format!("{place}: {listing} lists no GPU `{agent}`"),
            },
        };
        Err(Error::new(ErrorKind::Device, message).at(place))
    }

    /// rocprofv3 writes `4` or `Agent 4` for node 4, and `GPU 0` for the first GPU.
    fn find(&self, agent: &str) -> Option<usize> {
        let number = agent.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
        let (_, device) = if agent.to_lowercase().starts_with("gpu") {
            self.gpus.get(usize::try_from(number).ok()?)?
        } else {
            let by_logical = self.gpus.iter().find(|(ids, _)| ids.logical == Some(number));
            let by_physical = self.gpus.iter().find(|(ids, _)| ids.physical == Some(number));
            by_logical.or(by_physical)?
        };
        Some(*device)
    }
}
