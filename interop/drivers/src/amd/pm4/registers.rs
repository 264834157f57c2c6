//! The packets that write, read and poll registers. Packets count registers in dwords, not in bytes.

use core::ops::Range;

use gpu_counters::HardwareCounter;

use super::error::Pm4Error;
use super::packet::{Opcode, Purpose, Writer};
use super::target::Level;

/// The ranges of offsets that have a packet of their own.
const CONFIG_REGISTERS: Range<u32> = 0x8000..0xb000;
const SHADER_REGISTERS: Range<u32> = 0xb000..0xc000;
const USER_CONFIG_REGISTERS: Range<u32> = 0x30000..0x40000;

/// Flags of a packet's header.
const FOR_COMPUTE_SHADERS: u32 = 1 << 1;
const RESET_FILTER: u32 = 1 << 2;

/// Fields of the control word of `COPY_DATA`. `WRITE_DATA` has the same destinations.
const FROM_COUNTER_REGISTER: u32 = 4;
const FROM_IMMEDIATE: u32 = 5;
const TO_L2: u32 = 2 << 8;
const TO_COUNTER_REGISTER: u32 = 4 << 8;
const TO_MEMORY: u32 = 5 << 8;
const CONFIRM_WRITE: u32 = 1 << 20;

/// Fields of the control word of `WAIT_REG_MEM`.
pub(super) const UNTIL_EQUAL: u32 = 3;

impl Writer<'_> {
    /// Writes a register. From Gfx10 on the graphics queue drops a write that repeats an earlier one,
    /// even under another steering, unless `resets_filter` is set. A compute queue hangs on that flag.
    pub fn write(&mut self, offset: u32, value: u32, resets_filter: bool) {
        let (level, purpose) = (self.target.level, Purpose::Write { offset, value });
        let body_within = |range: Range<u32>| [(offset - range.start) / 4, value];
        if level == Level::Gfx6 && CONFIG_REGISTERS.contains(&offset) {
            self.emit(Opcode::SetConfigReg, body_within(CONFIG_REGISTERS), purpose);
        } else if SHADER_REGISTERS.contains(&offset) {
            self.emit_with_flags(
                Opcode::SetShReg,
                FOR_COMPUTE_SHADERS,
                body_within(SHADER_REGISTERS),
                purpose,
            );
        } else if level > Level::Gfx6 && USER_CONFIG_REGISTERS.contains(&offset) {
            let has_filter = level >= Level::Gfx10 && self.target.is_graphics();
            let flags = if has_filter && resets_filter { RESET_FILTER } else { 0 };
            self.emit_with_flags(
                Opcode::SetUconfigReg,
                flags,
                body_within(USER_CONFIG_REGISTERS),
                purpose,
            );
        } else {
            let confirm = if level >= Level::Gfx9 { CONFIRM_WRITE } else { 0 };
            let control = FROM_IMMEDIATE | TO_COUNTER_REGISTER | confirm;
            self.emit(Opcode::CopyData, [control, value, 0, offset / 4, 0], purpose);
        }
    }

    /// Sets or clears the bits that let the shader blocks' events through. Most queues cannot read
    /// and modify a register, so the other bits get the values that the open drivers give them.
    pub fn write_bits(&mut self, offset: u32, bits: u32, is_set: bool) -> Result<(), Pm4Error> {
        let other_bits = match (self.target.level, offset) {
            (Level::Gfx6 | Level::Gfx7, 0x9100) | (Level::Gfx12, 0x31120) => 0,
            (Level::Gfx9, 0x31100) => 0x0062_c688,
            (Level::Gfx10 | Level::Gfx103 | Level::Gfx11, 0x31100) => 0xc062_c688,
            _ => return Err(Pm4Error::UnknownHeldRegister { offset }),
        };
        let value = if is_set { other_bits | bits } else { other_bits };
        if self.target.is_graphics() && (Level::Gfx10..=Level::Gfx11).contains(&self.target.level) {
            self.emit(Opcode::RegRmw, [offset / 4, !bits, value], Purpose::Write { offset, value });
        } else {
            self.write(offset, value, false);
        }
        Ok(())
    }

    pub fn copy(&mut self, offset: u32, at: usize, counter: HardwareCounter) {
        let [low, high] = self.address_of(at);
        let control = FROM_COUNTER_REGISTER | self.to_results();
        self.emit(
            Opcode::CopyData,
            [control, offset / 4, 0, low, high],
            Purpose::Copy { offset, at, counter },
        );
    }

    /// Waits until the bits of a register under `mask` equal `value`.
    pub fn poll(&mut self, offset: u32, value: u32, mask: u32) {
        let body = [UNTIL_EQUAL, offset / 4, 0, value, mask, self.poll_interval()];
        self.emit(Opcode::WaitRegMem, body, Purpose::Poll { offset, value });
    }

    /// Returns the bits of a control word that store to the results, and wait until that is done.
    pub fn to_results(&self) -> u32 {
        CONFIRM_WRITE | if self.target.level >= Level::Gfx9 { TO_L2 } else { TO_MEMORY }
    }

    /// Returns the last dword of `WAIT_REG_MEM`. Its top bit lets other compute queues run meanwhile.
    pub fn poll_interval(&self) -> u32 {
        if self.target.is_graphics() { 0xa } else { 0x8000_000a }
    }
}
