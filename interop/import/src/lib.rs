//! Turns other tools' definitions of GPU performance counters into those of gpu-counters.
