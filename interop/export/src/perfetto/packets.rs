//! Puts descriptors, values and slices into packets, and writes those to a stream.

use std::io::{self, Write};

use prost::Message;

use super::messages::{
    DebugAnnotation, GpuCounter, GpuCounterDescriptor, GpuCounterEvent, Trace, TracePacket,
    TrackDescriptor, TrackEvent,
};
use super::schedule::Slot;

const SEQUENCE_ID: u32 = 1;

pub(super) struct Packets<W> {
    out: W,
    /// This is kept only so that its memory is reused.
    buffer: Vec<u8>,
}

impl<W: Write> Packets<W> {
    pub fn new(out: W) -> Self {
        Self { out, buffer: Vec::new() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Declares a track for slices.
    pub fn track(&mut self, time: u64, uuid: u64, name: String) -> io::Result<()> {
        let track_descriptor = Some(TrackDescriptor { uuid, name });
        self.write(time, TracePacket { track_descriptor, ..Default::default() })
    }

    pub fn describe(
        &mut self,
        time: u64,
        gpu_id: i32,
        descriptor: GpuCounterDescriptor,
    ) -> io::Result<()> {
        let counter_descriptor = Some(descriptor);
        let event = GpuCounterEvent { counter_descriptor, counters: Vec::new(), gpu_id };
        self.write(time, TracePacket { gpu_counter_event: Some(event), ..Default::default() })
    }

    pub fn values(&mut self, time: u64, gpu_id: i32, counters: Vec<GpuCounter>) -> io::Result<()> {
        if counters.is_empty() {
            return Ok(());
        }
        let event = GpuCounterEvent { counter_descriptor: None, counters, gpu_id };
        self.write(time, TracePacket { gpu_counter_event: Some(event), ..Default::default() })
    }

    pub fn slice(
        &mut self,
        slot: &Slot,
        track_uuid: u64,
        name: String,
        debug_annotations: Vec<DebugAnnotation>,
    ) -> io::Result<()> {
        let (r#type, name) = (TrackEvent::TYPE_SLICE_BEGIN, Some(name));
        let begin = TrackEvent { r#type, track_uuid, name, debug_annotations };
        let end =
            TrackEvent { r#type: TrackEvent::TYPE_SLICE_END, track_uuid, ..Default::default() };
        self.write(slot.start, TracePacket { track_event: Some(begin), ..Default::default() })?;
        self.write(slot.end, TracePacket { track_event: Some(end), ..Default::default() })
    }

    fn write(&mut self, timestamp: u64, content: TracePacket) -> io::Result<()> {
        let packet = TracePacket { timestamp, trusted_packet_sequence_id: SEQUENCE_ID, ..content };
        self.buffer.clear();
        Trace { packet }.encode(&mut self.buffer)?;
        self.out.write_all(&self.buffer)
    }
}
