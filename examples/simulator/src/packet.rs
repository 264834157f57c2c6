//! Decodes PM4 packets. The layouts are those of AMD's PAL. A packet or field that the counters have
//! no use for is refused, so a stray bit cannot pass unnoticed.

use crate::description::{Field, has_bit};
use crate::fault::StreamFault;

const REG_RMW: u32 = 0x21;
const WRITE_DATA: u32 = 0x37;
const WAIT_REG_MEM: u32 = 0x3c;
const PERF_COUNTER_WINDOW: u32 = 0x3d;
const COPY_DATA: u32 = 0x40;
const PFP_SYNC_ME: u32 = 0x42;
const SURFACE_SYNC: u32 = 0x43;
const EVENT_WRITE: u32 = 0x46;
const EVENT_WRITE_EOP: u32 = 0x47;
const RELEASE_MEM: u32 = 0x49;
const ACQUIRE_MEM: u32 = 0x58;
const SET_CONFIG_REG: u32 = 0x68;
const SET_SH_REG: u32 = 0x76;
const SET_UCONFIG_REG: u32 = 0x79;

// The flags in the low byte of a header.
const COMPUTE_SHADER: u32 = 2;
const RESET_FILTER: u32 = 4;

// Events, each with the index of its class in bits 8 to 11.
const CS_PARTIAL_FLUSH: u32 = 0x407;
const ZPASS_DONE: u32 = 0x115;
const PERFCOUNTER_START: u32 = 0x17;
const PERFCOUNTER_STOP: u32 = 0x18;
const PERFCOUNTER_SAMPLE: u32 = 0x1b;
const BOTTOM_OF_PIPE_TS: u32 = 0x528;

/// Lets a compute queue yield to others while it waits.
const OFFLOAD: u32 = 1 << 31;

/// Makes the queue wait until its write has reached the memory.
const CONFIRM_WRITE: u32 = 1 << 20;

/// With these bits, a cache sync waits for the draws to every render target.
const ALL_TARGETS: u32 = 0x0028_7fc3;

/// The kinds of queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueKind {
    /// It runs draws and dispatches.
    Graphics,
    /// It runs only dispatches.
    Compute,
}

/// What an end-of-pipe packet writes.
#[derive(Clone, Copy)]
pub enum Payload {
    Dword(u32),
    Qword(u64),
    Clock,
}

impl Payload {
    /// Returns how many bytes it takes.
    pub fn size(self) -> usize {
        if matches!(self, Self::Dword(_)) { 4 } else { 8 }
    }
}

/// What a packet asks for. Register offsets are in bytes.
pub enum Packet<'a> {
    /// Writes consecutive registers. `is_filtered` says that the queue may drop a repeated value.
    SetRegisters {
        offset: u32,
        values: &'a [u32],
        is_filtered: bool,
    },
    Modify {
        offset: u32,
        and: u32,
        or: u32,
    },
    CopyRegister {
        offset: u32,
        address: u64,
    },
    CopyClock {
        address: u64,
    },
    WriteMemory {
        address: u64,
        values: &'a [u32],
    },
    EndOfPipe {
        address: u64,
        payload: Payload,
    },
    /// Has each render backend write its occlusion count.
    DumpOcclusion {
        address: u64,
    },
    PollRegister {
        offset: u32,
        value: u32,
        mask: u32,
    },
    PollMemory {
        address: u64,
        value: u32,
        mask: u32,
    },
    WaitForDispatches,
    WaitForDraws,
    /// Holds back the prefetcher, which the simulator does not have.
    SyncPrefetcher,
    Start,
    Stop,
    Sample,
    Window {
        is_open: bool,
    },
}

/// The packets that one kind of queue takes on one generation.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// The major number of the generation: 10 for Gfx10.3.
    pub version: u32,
    pub kind: QueueKind,
}

/// The result of decoding a packet's body. It is `Ok(None)` if the body is malformed.
type Decoded<'a> = Result<Option<Packet<'a>>, StreamFault>;

impl Dialect {
    pub fn is_graphics(self) -> bool {
        self.kind == QueueKind::Graphics
    }

    /// Tells whether the queue takes the START and STOP events.
    pub fn has_start_event(self) -> bool {
        self.is_graphics() || self.version == 6
    }

    /// Decodes the first packet of a stream. Also returns how many dwords it takes.
    pub fn decode(self, stream: &[u32]) -> Result<(Packet<'_>, usize), StreamFault> {
        let &header = stream.first().ok_or(StreamFault::Missing("a packet"))?;
        if Field(30, 2).of(header) != 3 {
            return Err(StreamFault::UnknownPacket(header));
        }
        let length = Field(16, 14).of(header) as usize + 2;
        let body = stream.get(1..length).ok_or(StreamFault::Malformed(header))?;
        let opcode = Field(8, 8).of(header);
        let flags = Field(0, 8).of(header);

        let packet = match opcode {
            SET_CONFIG_REG | SET_SH_REG | SET_UCONFIG_REG => self.set(opcode, flags, body)?,
            _ if flags != 0 => None,
            REG_RMW => self.modify(body)?,
            COPY_DATA => self.copy_data(body)?,
            WRITE_DATA => self.write_data(body)?,
            EVENT_WRITE => self.event(body)?,
            EVENT_WRITE_EOP => self.event_write_eop(body)?,
            RELEASE_MEM => self.release_mem(body)?,
            WAIT_REG_MEM => self.wait_reg_mem(body)?,
            SURFACE_SYNC => self.surface_sync(body)?,
            ACQUIRE_MEM => self.acquire_mem(body)?,
            PFP_SYNC_ME => {
                require(self.is_graphics(), "PFP_SYNC_ME")?;
                (body == [0]).then_some(Packet::SyncPrefetcher)
            }
            PERF_COUNTER_WINDOW => {
                require(self.version >= 11, "counter window")?;
                matches!(body, [0 | 3]).then_some(Packet::Window { is_open: body == [3] })
            }
            _ => return Err(StreamFault::UnknownPacket(header)),
        };
        Ok((packet.ok_or(StreamFault::Malformed(header))?, length))
    }

    /// Decodes the packets that write registers, each of which reaches one range of offsets.
    fn set(self, opcode: u32, flags: u32, body: &[u32]) -> Decoded<'_> {
        let has_filter = self.version >= 10 && self.is_graphics();
        let range = match (opcode, flags) {
            (SET_CONFIG_REG, 0) => {
                require(self.version == 6, "SET_CONFIG_REG")?;
                0x8000..0xb000
            }
            (SET_SH_REG, COMPUTE_SHADER) => 0xb000..0xc000,
            (SET_UCONFIG_REG, 0 | RESET_FILTER) => {
                require(self.version >= 7, "SET_UCONFIG_REG")?;
                require(flags == 0 || has_filter, "filter reset")?;
                0x30000..0x40000
            }
            _ => return Ok(None),
        };
        let [index, values @ ..] = body else { return Ok(None) };
        let end = range.start + 4 * (u64::from(*index) + values.len() as u64);
        if values.is_empty() || end > range.end {
            return Ok(None);
        }
        let offset = range.start as u32 + 4 * index;
        let is_filtered = has_filter && flags == 0;
        Ok(Some(Packet::SetRegisters { offset, values, is_filtered }))
    }

    fn modify(self, body: &[u32]) -> Decoded<'_> {
        require(self.is_graphics() && matches!(self.version, 10 | 11), "REG_RMW")?;
        let &[index, and, or] = body else { return Ok(None) };
        Ok(register(index).map(|offset| Packet::Modify { offset, and, or }))
    }

    fn copy_data(self, body: &[u32]) -> Decoded<'_> {
        const COUNTER_REGISTER: u32 = 4;
        const IMMEDIATE: u32 = 5;
        const CLOCK: u32 = 9;
        const WIDE: u32 = 1 << 16;

        let &[control, source, 0, low, high] = body else { return Ok(None) };
        let destination = Field(8, 4).of(control);
        // What is left are the source, the width, and any bit that should not be set.
        let what = control & !(CONFIRM_WRITE | 0xf00);
        if destination == COUNTER_REGISTER {
            require(self.version >= 7, "COPY_DATA to a register")?;
            // A register's address has no high half, and PAL leaves old data in that dword.
            let offset = register(low).filter(|_| what == IMMEDIATE);
            let values = &body[1..2];
            return Ok(offset.map(|offset| Packet::SetRegisters {
                offset,
                values,
                is_filtered: false,
            }));
        }
        if !self.is_memory(destination) {
            return Ok(None);
        }
        if what == COUNTER_REGISTER {
            let address = aligned(low, high, 4)?;
            Ok(register(source).map(|offset| Packet::CopyRegister { offset, address }))
        } else if what == CLOCK | WIDE && source == 0 {
            Ok(Some(Packet::CopyClock { address: aligned(low, high, 8)? }))
        } else {
            Ok(None)
        }
    }

    fn write_data(self, body: &[u32]) -> Decoded<'_> {
        let [control, low, high, values @ ..] = body else { return Ok(None) };
        let has_other_bits = control & !(CONFIRM_WRITE | 0xf00) != 0;
        if has_other_bits || values.is_empty() || !self.is_memory(Field(8, 4).of(*control)) {
            return Ok(None);
        }
        Ok(Some(Packet::WriteMemory { address: aligned(*low, *high, 4)?, values }))
    }

    /// Tells whether a destination of COPY_DATA or WRITE_DATA is memory.
    fn is_memory(self, destination: u32) -> bool {
        const THROUGH_L2: u32 = 2;
        const DIRECT: u32 = 5;
        destination == DIRECT || (destination == THROUGH_L2 && self.version >= 7)
    }

    fn event(self, body: &[u32]) -> Decoded<'_> {
        let packet = match *body {
            [PERFCOUNTER_SAMPLE] => Packet::Sample,
            [PERFCOUNTER_START] => {
                require(self.has_start_event(), "START event")?;
                Packet::Start
            }
            [PERFCOUNTER_STOP] => {
                // PAL never sends it on Gfx11, as a workaround for a fault of that hardware.
                require(self.has_start_event() && self.version != 11, "STOP event")?;
                Packet::Stop
            }
            [event] if event & !OFFLOAD == CS_PARTIAL_FLUSH => {
                let can_offload = match self.version {
                    6 => false,
                    7 | 8 => true,
                    _ => !self.is_graphics(),
                };
                require(event & OFFLOAD == 0 || can_offload, "offloaded wait")?;
                // PAL waits on a fence there.
                require(self.version != 9 || self.is_graphics(), "CS_PARTIAL_FLUSH")?;
                Packet::WaitForDispatches
            }
            [ZPASS_DONE, low, high] => {
                require(self.is_graphics() && self.version <= 10, "ZPASS_DONE")?;
                Packet::DumpOcclusion { address: aligned(low, high, 8)? }
            }
            _ => return Ok(None),
        };
        Ok(Some(packet))
    }

    fn has_release_mem(self) -> bool {
        self.version >= 9 || (self.version >= 7 && !self.is_graphics())
    }

    fn event_write_eop(self, body: &[u32]) -> Decoded<'_> {
        require(!self.has_release_mem(), "EVENT_WRITE_EOP")?;
        let &[BOTTOM_OF_PIPE_TS, low, shared, data_low, data_high] = body else { return Ok(None) };
        // The selectors share a dword with the 16 high bits of the address.
        end_of_pipe(shared & !0xffff, [low, shared & 0xffff], [data_low, data_high])
    }

    fn release_mem(self, body: &[u32]) -> Decoded<'_> {
        const THROUGH_L2: u32 = 1 << 16;

        require(self.has_release_mem(), "RELEASE_MEM")?;
        // Gfx9 added a last dword, for interrupts.
        let fields = if self.version >= 9 { body.strip_suffix(&[0]) } else { Some(body) };
        let Some(&[BOTTOM_OF_PIPE_TS, selectors, low, high, data_low, data_high]) = fields else {
            return Ok(None);
        };
        end_of_pipe(selectors & !THROUGH_L2, [low, high], [data_low, data_high])
    }

    fn wait_reg_mem(self, body: &[u32]) -> Decoded<'_> {
        const REGISTER_EQUALS: u32 = 0x03;
        const MEMORY_EQUALS: u32 = 0x13;

        let &[function, low, high, value, mask, interval] = body else { return Ok(None) };
        require(interval & OFFLOAD == 0 || !self.is_graphics(), "offloaded wait")?;
        Ok(match (function, high) {
            _ if interval & !OFFLOAD > 0xffff => None,
            (REGISTER_EQUALS, 0) => {
                register(low).map(|offset| Packet::PollRegister { offset, value, mask })
            }
            (MEMORY_EQUALS, _) => {
                Some(Packet::PollMemory { address: aligned(low, high, 4)?, value, mask })
            }
            _ => None,
        })
    }

    fn surface_sync(self, body: &[u32]) -> Decoded<'_> {
        require(self.is_graphics() && self.version <= 8, "SURFACE_SYNC")?;
        let &[control, u32::MAX, 0, _interval] = body else { return Ok(None) };
        // Bit 31 picks the micro engine, and not the prefetcher, as the one that waits.
        let is_full_wait = has_bit(control, 31) && Field(0, 31).of(control) == ALL_TARGETS;
        Ok(is_full_wait.then_some(Packet::WaitForDraws))
    }

    fn acquire_mem(self, body: &[u32]) -> Decoded<'_> {
        require(self.is_graphics() && matches!(self.version, 9..=11), "ACQUIRE_MEM")?;
        // Gfx10 added a last dword for the caches, and Gfx11 widened the size.
        let fields = if self.version >= 10 { body.strip_suffix(&[0]) } else { Some(body) };
        let Some(&[ALL_TARGETS, u32::MAX, size_high, 0, 0, _interval]) = fields else {
            return Ok(None);
        };
        let whole_size_high = if self.version == 11 { 0xff_ffff } else { 0xff };
        Ok((size_high == whole_size_high).then_some(Packet::WaitForDraws))
    }
}

fn require(is_available: bool, what: &'static str) -> Result<(), StreamFault> {
    if is_available { Ok(()) } else { Err(StreamFault::Unavailable(what)) }
}

/// Turns a register's index into its byte offset. An index has 18 bits.
fn register(index: u32) -> Option<u32> {
    (index < 1 << 18).then(|| 4 * index)
}

fn join(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// Joins the halves of an address, which must be a multiple of `size`.
fn aligned(low: u32, high: u32, size: usize) -> Result<u64, StreamFault> {
    let address = join(low, high);
    if address.is_multiple_of(size as u64) {
        Ok(address)
    } else {
        Err(StreamFault::Misaligned(address))
    }
}

/// Decodes what EVENT_WRITE_EOP and RELEASE_MEM have in common.
fn end_of_pipe(selectors: u32, address: [u32; 2], data: [u32; 2]) -> Decoded<'static> {
    /// The data waits for earlier writes. Other values of this field raise an interrupt.
    const AFTER_CONFIRMATION: u32 = 3 << 24;

    let payload = match Field(29, 3).of(selectors) {
        _ if !matches!(Field(0, 29).of(selectors), 0 | AFTER_CONFIRMATION) => return Ok(None),
        1 => Payload::Dword(data[0]),
        2 => Payload::Qword(join(data[0], data[1])),
        3 => Payload::Clock,
        _ => return Ok(None),
    };
    let address = aligned(address[0], address[1], payload.size())?;
    Ok(Some(Packet::EndOfPipe { address, payload }))
}
