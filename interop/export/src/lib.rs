//! Writes GPU performance counters in other tools' formats, and as a reference site.
