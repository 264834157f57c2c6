//! Reads, joins and rolls up readings of GPU performance counters.
