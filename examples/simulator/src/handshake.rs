//! Gfx12's two handshakes. There, a write of the control register reaches the engines late.
//!
//! - After each such write, the graphics queue polls every engine's arrival bit, and then clears it.
//! - A read of a shader block can overtake the sample. So after the sample, either queue changes the
//!   shader register, and polls the engine until it shows the new value.

use std::collections::BTreeSet;

use crate::fault::StreamFault;

/// What the queue still has to wait for.
#[derive(Default)]
pub struct Outstanding {
    /// The engines that have set their arrival bit, and have not been polled.
    unpolled: BTreeSet<u32>,
    /// The engines that have been polled, and whose arrival bit is still set.
    uncleared: BTreeSet<u32>,
    /// The engines whose shader blocks may not have seen the last sample.
    unsampled: BTreeSet<u32>,
    /// Whether the shader register has changed since that sample.
    has_changed: bool,
}

impl Outstanding {
    /// Notes that the graphics queue wrote the control register.
    pub fn expect_arrivals(&mut self, engines: &[u32]) {
        self.unpolled.extend(engines);
    }

    /// Returns an engine's arrival register, as a poll sees it in the end.
    pub fn poll_arrival(&mut self, engine: u32) -> u32 {
        if self.unpolled.remove(&engine) {
            self.uncleared.insert(engine);
        }
        self.uncleared.contains(&engine).into()
    }

    /// Clears an engine's arrival bit. Before the poll that has no effect, as the bit comes later.
    pub fn clear_arrival(&mut self, engine: u32) {
        self.uncleared.remove(&engine);
    }

    /// Fails unless every engine has confirmed the last write of the control register.
    pub fn check_arrivals(&self) -> Result<(), StreamFault> {
        if self.unpolled.is_empty() && self.uncleared.is_empty() {
            return Ok(());
        }
        Err(StreamFault::Missing("the handshake with each engine after a write of the control"))
    }

    /// Notes that the control register asked for a sample.
    pub fn expect_sample(&mut self, engines: &[u32]) {
        self.unsampled.extend(engines);
        self.has_changed = false;
    }

    pub fn change_shader_register(&mut self) {
        self.has_changed = true;
    }

    /// Notes a poll of the shader register. It proves nothing if the register had that value before.
    pub fn poll_shader_register(&mut self, engine: u32) {
        if self.has_changed {
            self.unsampled.remove(&engine);
        }
    }

    /// Fails unless the shader blocks of an engine are known to have seen the last sample.
    pub fn check_sample(&self, engine: u32) -> Result<(), StreamFault> {
        if self.unsampled.contains(&engine) {
            return Err(StreamFault::Missing("the poll before a read of a shader block"));
        }
        Ok(())
    }
}
