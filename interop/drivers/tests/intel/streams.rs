//! From the kernels' streams to intervals, totals and columns.

use gpu_counters::batch::Batch;
use gpu_counters::report::Deltas;
use gpu_counters::{Counters, HardwareCounter, MetricSet};
use gpu_counters_drivers::intel::{
    Columns, Interval, Kernel, Record, ReportFormat, Splitter, Stream, StreamError, Totals,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::kernel::{in_set, record, report, seeded};

/// A set of each layout.
const SETS: &[(&str, &str)] = &[
    ("hsw", "RenderBasic"),
    ("tglgt2", "RenderBasic"),
    ("mtlgt3", "RenderBasic"),
    ("mtlgt2", "MediaSet1"),
    ("lnl", "ComputeBasic"),
];
const TIMER: u32 = 1 << 19;

fn raw_counters(counters: &Counters, set: MetricSet) -> Vec<HardwareCounter> {
    let events = set.report_layout().fields().map(|field| field.event());
    events.map(|event| counters.hardware_counter(event, 0).unwrap()).collect()
}

/// One report of a script, with what the kernel has lost before it.
#[derive(Clone, Debug)]
struct Step {
    context: u32,
    advance: u32,
    loses_reports: bool,
    loses_buffer: bool,
}

/// Each raw counter advances by another amount, which is below 2^32.
fn advance_of(step: &Step, place: usize) -> u64 {
    step.advance.wrapping_mul(place as u32 * 2 + 1).into()
}

/// Returns the bytes of each step, with the status that xe gives before them.
fn play(kernel: Kernel, set: MetricSet, steps: &[Step]) -> Vec<(u64, Vec<u8>)> {
    // Every width of a counter wraps around soon after this.
    let mut counts = [u64::MAX - 5000; 128];
    let mut pieces: Vec<(u64, Vec<u8>)> = vec![(0, Vec::new())];
    for step in steps {
        for (place, count) in counts.iter_mut().enumerate() {
            *count = count.wrapping_add(advance_of(step, place));
        }
        let report = report(set, TIMER, step.context, |place| counts[place]);
        let status = u64::from(step.loses_reports) | u64::from(step.loses_buffer) << 1;
        if kernel == Kernel::Xe && status != 0 {
            pieces.push((status, Vec::new()));
        }
        let (_, bytes) = pieces.last_mut().unwrap();
        if kernel == Kernel::Xe {
            bytes.extend(report);
            continue;
        }
        let unknown = (step.advance % 16 == 0).then(|| record(77, &[1; 700]));
        bytes.extend(unknown.unwrap_or_default());
        bytes.extend(if step.loses_reports { record(2, &[]) } else { Vec::new() });
        bytes.extend(if step.loses_buffer { record(3, &[]) } else { Vec::new() });
        bytes.extend(record(1, &report));
    }
    pieces
}

/// An interval's start, whether it has lost reports, whether it follows a gap, and its deltas.
type Row = (u64, bool, bool, Vec<u64>);

fn expected_rows(steps: &[Step], only_context: Option<u32>, field_count: usize) -> Vec<Row> {
    let (mut rows, mut time, mut follows_gap) = (Vec::new(), 0, steps[0].loses_buffer);
    for (start, end) in steps.iter().zip(&steps[1..]) {
        follows_gap |= end.loses_buffer;
        if !end.loses_buffer && only_context.is_none_or(|context| context == start.context) {
            let deltas = (0..field_count).map(|place| advance_of(end, place)).collect();
            rows.push((time, end.loses_reports, std::mem::take(&mut follows_gap), deltas));
        }
        time += advance_of(end, 0);
    }
    rows
}

fn drain(columns: &mut Columns, rows: &mut Vec<Row>) {
    for (row, interval) in columns.intervals().iter().enumerate() {
        let deltas = columns.iter().map(|column| column[row]).collect();
        rows.push((interval.start_ticks, interval.losses.reports, interval.losses.buffer, deltas));
    }
    columns.clear();
}

#[test]
fn totals_and_columns_have_what_was_counted_however_the_reads_end() {
    let step = (0..2_u32, any::<u32>(), 0..40_u8, 0..120_u8);
    let step = step.prop_map(|(context, advance, reports, buffer)| Step {
        context,
        advance,
        loses_reports: reports == 0,
        loses_buffer: buffer == 0,
    });
    let source = (select(SETS), select(&[Kernel::I915, Kernel::Xe][..]), vec(step, 1..80));
    let reading =
        (prop_oneof![1..20_usize, 200..2000_usize, Just(1 << 20)], 1..70_usize, any::<bool>());
    let outcome = seeded(120).run(&(source, reading), |(source, reading)| {
        let (((platform, set), kernel, steps), (read_size, capacity, filters)) = (source, reading);
        let (counters, set) = in_set(platform, set);
        let inputs = raw_counters(&counters, set);
        let only_context = (filters && platform != "hsw").then_some(1);
        let mut stream = Stream::new(kernel, &counters, set)?;
        if let Some(context) = only_context {
            stream = stream.only_context(context)?;
        }
        let mut deltas = vec![0; inputs.len() * capacity];
        let mut intervals = vec![Interval::default(); capacity];
        let mut columns = Columns::new(
            stream.clone(),
            &Batch::new(&counters, inputs.iter().copied())?,
            &mut deltas,
            &mut intervals,
        )?;
        let (mut totals, mut rows) = (Totals::new(stream), Vec::new());
        for (status, bytes) in play(kernel, set, &steps) {
            totals.note_xe_status(status)?;
            columns.note_xe_status(status)?;
            for mut unread in bytes.chunks(read_size) {
                totals.read(unread)?;
                while !unread.is_empty() {
                    columns.fill(&mut unread)?;
                    if columns.is_full() {
                        drain(&mut columns, &mut rows);
                    }
                }
            }
        }
        drain(&mut columns, &mut rows);
        totals.stream().finish()?;

        let expected = expected_rows(&steps, only_context, inputs.len());
        prop_assert_eq!(&rows, &expected);
        prop_assert_eq!(totals.interval_count(), expected.len() as u64);
        for (place, input) in inputs.iter().enumerate() {
            let sum = expected.iter().map(|(.., deltas)| deltas[place]).sum();
            prop_assert_eq!(totals.partial_deltas()?.get(input.event()), Some(sum));
        }
        let has_gap = steps.iter().any(|step| step.loses_buffer);
        prop_assert_eq!(totals.deltas().err(), has_gap.then_some(StreamError::BufferLost));
        prop_assert_eq!(totals.losses().reports, steps.iter().any(|step| step.loses_reports));
        Ok(())
    });
    outcome.unwrap();
}

fn plain_steps(count: u32) -> Vec<Step> {
    let step = |number| Step {
        context: 7,
        advance: 1001 + number * 2,
        loses_reports: false,
        loses_buffer: false,
    };
    (0..count).map(step).collect()
}

#[test]
fn a_batch_over_the_columns_gives_each_intervals_values_without_allocating() {
    let (mut counters, set) = in_set("tglgt2", "RenderBasic");
    for (name, value) in [("eus", 96), ("timestamp_frequency", 19_200_000)] {
        counters.set_constant(name, value).unwrap();
    }
    let selection = ["GpuTime", "EuActive"].map(|name| counters.find_public(name).unwrap());
    let mut batch = Batch::prepare(&counters, selection).unwrap();
    let (_, bytes) = play(Kernel::I915, set, &plain_steps(41)).remove(0);
    let mut stream = Stream::new(Kernel::I915, &counters, set).unwrap();

    let (mut deltas, mut intervals) = ([0; 640], [Interval::default(); 64]);
    let mut columns = Columns::new(stream.clone(), &batch, &mut deltas, &mut intervals).unwrap();
    let mut totals = Totals::new(stream.clone());
    let allocations = allocation_counter::measure(|| {
        columns.fill(&mut &bytes[..]).unwrap();
        totals.read(&bytes).unwrap();
    });
    assert_eq!(allocations.count_total, 0);
    let mut values = [[0.0; 40]; 2];
    batch.evaluate(&Vec::from_iter(columns.iter()), &mut values).unwrap();

    let mut one_by_one = [Vec::new(), Vec::new()];
    let evaluate = |_, start: &[u8], end: &[u8]| {
        let deltas = Deltas::between(set, start, end).unwrap();
        for (counter, values) in selection.into_iter().zip(&mut one_by_one) {
            values.push(counters.evaluate_deltas(counter, &deltas).unwrap().value());
        }
    };
    stream.read(&bytes, evaluate).unwrap();
    assert_eq!(one_by_one, values);
}

#[test]
fn any_choice_of_columns_in_any_order_has_the_deltas_of_each_pair() {
    let noise = vec(any::<u8>(), 3 * 576);
    let cases = (select(SETS), noise, vec(any::<Index>(), 1..12));
    let outcome = seeded(200).run(&cases, |((platform, set), mut bytes, choices)| {
        let (counters, set) = in_set(platform, set);
        let (layout, all_inputs) = (set.report_layout(), raw_counters(&counters, set));
        bytes.truncate(3 * layout.size());
        // Time must not run backwards.
        let time = layout.fields().find(|field| field.event().name() == "GPU_TIME").unwrap();
        for report in bytes.chunks_mut(layout.size()) {
            report[time.offset()..][..time.bits() as usize / 8].fill(0);
        }

        let batch = Batch::new(&counters, choices.iter().map(|choice| *choice.get(&all_inputs)))?;
        let mut deltas = vec![0; 2 * batch.inputs().len()];
        let mut intervals = [Interval::default(); 2];
        let stream = Stream::new(Kernel::Xe, &counters, set)?;
        let mut columns = Columns::new(stream, &batch, &mut deltas, &mut intervals)?;
        columns.fill(&mut &bytes[..])?;

        let reports = Vec::from_iter(bytes.chunks(layout.size()));
        let pairs = [0, 1].map(|row| Deltas::between(set, reports[row], reports[row + 1]).unwrap());
        for (input, column) in batch.inputs().iter().zip(columns.iter()) {
            prop_assert_eq!(column, pairs.each_ref().map(|pair| pair.get(input.event()).unwrap()));
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn the_counter_of_40_bits_keeps_its_high_byte_in_a_column() {
    let (counters, set) = in_set("tglgt2", "RenderBasic");
    let bytes =
        [0xff_0000_0005, 0x102_0000_0001].map(|count| report(set, 0, 0, |_| count)).concat();
    let input = counters.hardware_counter(counters.find_event("A9").unwrap(), 0).unwrap();
    let stream = Stream::new(Kernel::Xe, &counters, set).unwrap();
    let (mut deltas, mut intervals) = ([0], [Interval::default()]);
    let batch = Batch::new(&counters, [input]).unwrap();
    let mut columns = Columns::new(stream, &batch, &mut deltas, &mut intervals).unwrap();
    columns.fill(&mut &bytes[..]).unwrap();
    assert_eq!(deltas, [0x2_ffff_fffc]);
}

#[test]
fn the_reason_and_the_valid_context_follow_the_platform() {
    let header = |platform, first_word, context| {
        let (counters, set) = in_set(platform, "RenderBasic");
        let format = ReportFormat::new(&counters, set).unwrap();
        let header = format.header(&report(set, first_word, context, |_| 9)).unwrap();
        assert_eq!(header.timestamp, 9);
        format!("{} {:?}", header.reason, header.context)
    };
    assert_eq!(header("hsw", u32::MAX, 5), "none None");
    assert_eq!(header("bdw", TIMER | 1 << 25, 5), "timer Some(5)");
    assert_eq!(header("bdw", TIMER | 1 << 16, 5), "timer None");
    assert_eq!(header("sklgt2", TIMER | 1 << 22 | 1 << 16, 5), "timer+context_switch Some(5)");
    assert_eq!(header("sklgt2", 1 << 25, 5), "none None");
    assert_eq!(header("tglgt2", 1 << 25, 5), "mmio_trigger Some(5)");
    assert_eq!(header("tglgt2", TIMER, u32::MAX), "timer None");
    assert_eq!(header("lnl", TIMER, 5), "timer Some(5)");
}

#[test]
fn totals_stay_refused_after_a_lost_buffer_until_they_are_past_it() {
    let (counters, set) = in_set("tglgt2", "RenderBasic");
    let mut totals = Totals::new(Stream::new(Kernel::Xe, &counters, set).unwrap());
    totals.read(&[0; 512]).unwrap();
    totals.note_xe_status(0b1110).unwrap();
    assert!(totals.losses().counter_overflow && totals.losses().triggers);
    assert_eq!(totals.deltas().err(), Some(StreamError::BufferLost));
    totals.clear();
    totals.read(&[0; 512]).unwrap();
    assert_eq!(totals.deltas().err(), Some(StreamError::BufferLost));
    totals.clear();
    totals.read(&[0; 512]).unwrap();
    assert!(totals.deltas().is_ok() && !totals.losses().any());
    assert_eq!(totals.interval_count(), 2);
    assert!(matches!(totals.note_xe_status(16), Err(StreamError::UnknownStatus { .. })));
}

#[test]
fn a_fault_names_its_place_and_ends_the_stream() {
    let (counters, set) = in_set("tglgt2", "RenderBasic");
    let mut totals = Totals::new(Stream::new(Kernel::I915, &counters, set).unwrap());
    let good = record(1, &[0; 256]);
    totals.read(&[&good, &good[..100]].concat()).unwrap();
    let message = totals.stream().finish().unwrap_err().to_string();
    assert_eq!(message, "the stream stops within the record at byte 264");
    let error = totals.read(&[&good[100..], &record(1, &[0; 128])].concat()).unwrap_err();
    assert_eq!(error.to_string(), "the record at byte 528 states 136 bytes, and needs 264");
    assert_eq!(totals.read(&good), Err(error));
    assert_eq!(totals.deltas().err(), Some(error));

    let (counters, set) = in_set("lnl", "RenderBasic");
    let backwards = [9, 8].map(|count| report(set, 0, 0, |_| count)).concat();
    let error = Totals::new(Stream::new(Kernel::Xe, &counters, set).unwrap()).read(&backwards);
    assert!(matches!(error, Err(StreamError::OutOfOrder { timestamp: 8, previous: 9, .. })));
}

#[test]
fn what_a_set_cannot_give_is_refused_at_once() {
    let (counters, set) = in_set("hsw", "RenderBasic");
    let stream = Stream::new(Kernel::I915, &counters, set).unwrap();
    assert!(matches!(stream.clone().only_context(1), Err(StreamError::NoContexts { .. })));
    let (_, other_set) = in_set("bdw", "RenderBasic");
    let foreign = Stream::new(Kernel::I915, &counters, other_set);
    assert!(matches!(foreign, Err(StreamError::ForeignSet { .. })));

    let columns_of = |name, room| {
        let input = counters.hardware_counter(counters.find_event(name).unwrap(), 0).unwrap();
        let batch = Batch::new(&counters, [input]).unwrap();
        Columns::new(stream.clone(), &batch, &mut vec![0; room], &mut [Interval::default(); 2])
            .err()
    };
    assert!(matches!(columns_of("PERFCNT0", 2), Some(StreamError::NotInReport { .. })));
    assert_eq!([columns_of("A0", 1), columns_of("A0", 2)], [Some(StreamError::NoRoom), None]);
}

#[test]
fn damaged_bytes_give_the_same_outcome_in_reads_of_any_size() {
    let damages = vec((any::<Index>(), 0..8_usize, prop_oneof![0..9_u8, any::<u8>()]), 0..6);
    let inputs = (select(SETS), select(&[Kernel::I915, Kernel::Xe][..]), damages, 1..700_usize);
    let outcome = seeded(400).run(&(inputs, any::<Index>()), |(inputs, cut)| {
        let ((platform, set), kernel, damages, read_size) = inputs;
        let (counters, set) = in_set(platform, set);
        let (_, mut bytes) = play(kernel, set, &plain_steps(5)).remove(0);
        let stride = bytes.len() / 5;
        for (record, word, byte) in damages {
            bytes[record.index(5) * stride + word * (1 + usize::from(byte) % 2)] = byte;
        }
        bytes.truncate(bytes.len() - cut.index(stride));

        let split = |read_size| {
            let (mut splitter, mut reports) = (Splitter::new(kernel, set).unwrap(), Vec::new());
            for mut unread in bytes.chunks(read_size) {
                while let Some(record) = splitter.next(&mut unread, usize::MAX)? {
                    let Record::Reports(found) = record else { continue };
                    reports.extend(found.iter().map(<[u8]>::to_vec));
                }
            }
            Ok::<_, StreamError>((reports, splitter.finish()))
        };
        prop_assert_eq!(split(read_size), split(usize::MAX));
        let pair = |read_size| {
            let (mut stream, mut intervals) =
                (Stream::new(kernel, &counters, set).unwrap(), Vec::new());
            for piece in bytes.chunks(read_size) {
                let _ = stream.read(piece, |interval, _, _| intervals.push(interval));
            }
            (intervals, stream.finish())
        };
        prop_assert_eq!(pair(read_size), pair(usize::MAX));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn columns_refuse_a_batch_with_the_formulas_of_another_set() {
    let (counters, _) = in_set("tglgt2", "RenderBasic");
    let (_, compute) = in_set("tglgt2", "ComputeBasic");
    let batch = Batch::new(&counters, counters.find_public("GtiReadThroughput")).unwrap();
    let stream = Stream::new(Kernel::Xe, &counters.in_all_metric_sets(), compute).unwrap();
    let error = Columns::new(stream, &batch, &mut [0; 8], &mut [Interval::default()]).err();
    assert!(matches!(error, Some(StreamError::OtherSet { .. })), "{error:?}");
}
