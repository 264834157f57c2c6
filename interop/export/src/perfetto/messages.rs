//! The parts of Perfetto's messages that a trace of counters needs, under Perfetto's names.
//!
//! Perfetto tells an absent field from one that is 0, so each single field is `required` or
//! `optional` here: prost then writes a 0 too.

use prost::Message;

/// Traces concatenate, so a stream is written as many traces of one packet each.
#[derive(Message)]
pub(super) struct Trace {
    #[prost(message, required, tag = "1")]
    pub packet: TracePacket,
}

#[derive(Message)]
pub(super) struct TracePacket {
    #[prost(uint64, required, tag = "8")]
    pub timestamp: u64,
    #[prost(uint32, required, tag = "10")]
    pub trusted_packet_sequence_id: u32,
    #[prost(message, optional, tag = "11")]
    pub track_event: Option<TrackEvent>,
    #[prost(message, optional, tag = "52")]
    pub gpu_counter_event: Option<GpuCounterEvent>,
    #[prost(message, optional, tag = "60")]
    pub track_descriptor: Option<TrackDescriptor>,
}

#[derive(Message)]
pub(super) struct GpuCounterEvent {
    #[prost(message, optional, tag = "1")]
    pub counter_descriptor: Option<GpuCounterDescriptor>,
    #[prost(message, repeated, tag = "2")]
    pub counters: Vec<GpuCounter>,
    #[prost(int32, required, tag = "3")]
    pub gpu_id: i32,
}

#[derive(Message)]
pub(super) struct GpuCounter {
    #[prost(uint32, required, tag = "1")]
    pub counter_id: u32,
    #[prost(double, required, tag = "3")]
    pub double_value: f64,
}

#[derive(Message)]
pub(super) struct GpuCounterDescriptor {
    #[prost(message, repeated, tag = "1")]
    pub specs: Vec<GpuCounterSpec>,
    #[prost(message, repeated, tag = "6")]
    pub counter_groups: Vec<GpuCounterGroupSpec>,
}

/// Perfetto's own decoder does not read these lists if they are packed.
#[derive(Message)]
pub(super) struct GpuCounterSpec {
    #[prost(uint32, required, tag = "1")]
    pub counter_id: u32,
    #[prost(string, required, tag = "2")]
    pub name: String,
    #[prost(string, required, tag = "3")]
    pub description: String,
    #[prost(int32, repeated, packed = "false", tag = "7")]
    pub numerator_units: Vec<i32>,
    #[prost(int32, repeated, packed = "false", tag = "8")]
    pub denominator_units: Vec<i32>,
    #[prost(int32, repeated, packed = "false", tag = "10")]
    pub groups: Vec<i32>,
}

#[derive(Message)]
pub(super) struct GpuCounterGroupSpec {
    #[prost(uint32, required, tag = "1")]
    pub group_id: u32,
    #[prost(string, required, tag = "2")]
    pub name: String,
    #[prost(uint32, repeated, packed = "false", tag = "4")]
    pub counter_ids: Vec<u32>,
}

#[derive(Message)]
pub(super) struct TrackDescriptor {
    #[prost(uint64, required, tag = "1")]
    pub uuid: u64,
    #[prost(string, required, tag = "2")]
    pub name: String,
}

#[derive(Message)]
pub(super) struct TrackEvent {
    #[prost(message, repeated, tag = "4")]
    pub debug_annotations: Vec<DebugAnnotation>,
    #[prost(int32, required, tag = "9")]
    pub r#type: i32,
    #[prost(uint64, required, tag = "11")]
    pub track_uuid: u64,
    #[prost(string, optional, tag = "23")]
    pub name: Option<String>,
}

impl TrackEvent {
    pub const TYPE_SLICE_BEGIN: i32 = 1;
    pub const TYPE_SLICE_END: i32 = 2;
}

#[derive(Message)]
pub(super) struct DebugAnnotation {
    #[prost(string, required, tag = "6")]
    pub string_value: String,
    #[prost(string, required, tag = "10")]
    pub name: String,
}
