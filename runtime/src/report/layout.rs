//! Where each raw counter stands in a report.

use core::fmt;

use crate::tables::rows::GenerationTables;
use crate::tables::sets::{FieldRun, LayoutRow};
use crate::tables::table::Row;
use crate::{Block, Event, MetricSet};

/// The layout of the reports that a metric set writes. It displays as its name.
#[derive(Clone, Copy)]
pub struct Layout {
    tables: &'static GenerationTables,
    index: u8,
    fields: &'static LayoutRow,
    runs: &'static [[u32; 2]],
}

/// One raw counter in a report. All numbers of a report are little-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    event: Event,
    offset: usize,
    bits: u32,
    high_byte: Option<usize>,
}

impl MetricSet {
    /// Returns the layout of its reports.
    pub fn report_layout(self) -> Layout {
        let index = self.row().map_or(0, |set| set.layout);
        let layouts = self.tables.sets.map(|sets| &sets.layouts);
        let fields = layouts.and_then(|layouts| layouts.fields(index.into()));
        let row = layouts.and_then(|layouts| layouts.get(index.into()));
        let (runs, _) = row.map_or(&[][..], Row::words).as_chunks();
        Layout { tables: self.tables, index, fields: fields.unwrap_or(&LayoutRow::BLANK), runs }
    }
}

impl Layout {
    /// Returns its name, such as `A32u40_A4u32_B8_C8`.
    pub fn name(self) -> &'static str {
        let row = self.tables.sets.and_then(|sets| sets.layouts.get(self.index.into()));
        row.map_or("", Row::name)
    }

    /// Returns the bytes of a report.
    #[inline]
    pub fn size(self) -> usize {
        self.fields.size.into()
    }

    /// Returns the offset of the 32 bits that name the context which was running, if there are any.
    pub fn context_offset(self) -> Option<usize> {
        self.fields.context_offset.map(usize::from)
    }

    /// Returns the number under which an interface, such as `i915` or `xe`, knows this layout.
    pub fn id(self, interface: &str) -> Option<u32> {
        self.ids().find(|&(name, _)| name == interface).map(|(_, id)| id)
    }

    /// Lists each interface that knows this layout, with its number.
    pub fn ids(self) -> impl Iterator<Item = (&'static str, u32)> + Clone {
        let rows = self.tables.sets.into_iter().flat_map(|sets| sets.layout_ids.iter());
        rows.filter(move |row| row.layout == self.index).map(|row| (row.name(), row.id))
    }

    /// Lists the raw counters of a report.
    pub fn fields(self) -> impl Iterator<Item = Field> + Clone {
        let field_at = move |run: FieldRun, position: u8| Field {
            event: Event {
                block: self.block(),
                index: u16::from(run.first_event) + u16::from(position),
            },
            offset: usize::from(run.offset) + usize::from(position) * run.stride(),
            bits: run.bits.into(),
            high_byte: run.high_byte.map(|first| usize::from(first) + usize::from(position)),
        };
        self.runs().flat_map(move |run| (0..run.count).map(move |position| field_at(run, position)))
    }

    #[inline]
    pub(super) fn runs(self) -> impl Iterator<Item = FieldRun> + Clone {
        self.runs.iter().map(|&words| FieldRun::decode(words))
    }

    /// A generation with sets has one API.
    #[inline]
    pub(super) fn block(self) -> Block {
        Block { tables: self.tables, api: 0, index: self.fields.block }
    }
}

impl Field {
    /// Returns the event whose reading is the difference of this field between two reports.
    pub fn event(self) -> Event {
        self.event
    }

    /// Returns the offset of its bits, or of the low 32 where it has a [high byte](Self::high_byte).
    pub fn offset(self) -> usize {
        self.offset
    }

    /// Returns its width. It wraps around at 2 to that power.
    pub fn bits(self) -> u32 {
        self.bits
    }

    /// Returns the offset of its bits from 32 up, where they stand apart.
    pub fn high_byte(self) -> Option<usize> {
        self.high_byte
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && core::ptr::eq(self.tables, other.tables)
    }
}

impl Eq for Layout {}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
