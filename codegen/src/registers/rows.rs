//! The runtime's `RegisterTables`, owned.

use gpu_counters::__private::registers::{
    BankRow, RegisterTables, ScopeRow, SlotRow, When, linked,
};

use crate::lower::{Entry, table};

#[derive(Clone, Default)]
pub(crate) struct Rows {
    pub steering: Option<(u32, u32)>,
    pub stage_registers: Vec<u32>,
    pub stage_masks: Vec<Entry<u32, 1>>,
    pub scopes: Vec<Entry<ScopeRow, 5>>,
    pub codes: Vec<(u16, u32)>,
    pub repeats: Vec<(u16, u32)>,
    pub blocks: Vec<Entry<BankRow, 1>>,
    pub slots: Vec<SlotRow>,
    pub writes: Vec<(u16, When, u32, u32)>,
}

impl Rows {
    /// As in generated code, there are none where the runtime has no use for them.
    pub fn leak(self) -> Option<&'static RegisterTables> {
        linked(Box::leak(Box::new(RegisterTables {
            steering: self.steering,
            stage_registers: self.stage_registers.leak(),
            stage_masks: table(self.stage_masks),
            scopes: table(self.scopes),
            codes: self.codes.leak(),
            repeats: self.repeats.leak(),
            blocks: table(self.blocks),
            slots: self.slots.leak(),
            writes: self.writes.leak(),
        })))
    }
}
