//! The library as a program calls it, on an invented GPU. The tests of `gpu-counters eval` cover
//! the dialects of the files.

use std::path::PathBuf;
use std::sync::LazyLock;

use gpu_counters::{Catalog, Unit};
use gpu_counters_codegen::Sources;
use gpu_counters_profiles::{
    Decimal, Error, ErrorKind, Evaluation, Listener, Mark, Notice, NoticeKind, Progress, Query,
    Reader, Samples, Value,
};
use tempfile::TempDir;

const DEFINITIONS: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { rocm: ROCm }
groups: [General]
constants: { compute_units: { description: Compute units. } }
generation: toy
vendor: acme
offers: [rocm]
blocks:
  CACHE: { instances: 2, slots: 2, events: { HITS: 1, MISSES: 2 } }
defaults: { group: General, unit: items }
counters:
  HitRate:
    formula: 100 * sum(CACHE.HITS) / (sum(CACHE.HITS) + sum(CACHE.MISSES))
    unit: percentage
    description: Share of requests that hit.
  HitsPerUnit: { formula: sum(CACHE.HITS) / compute_units, description: Hits of a unit. }
  MostHits: { formula: max(CACHE.HITS), description: Hits of the busiest channel. }
";
const DRAWS: &str = "draw,CACHE_HITS,CACHE_MISSES\nsky,1,0\nidle,0,0\nsky,0,99\n";
const LONG_HEADER: &str = "Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value\n";

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let (_folder, path) = write("toy.yaml", DEFINITIONS);
    Sources::new().dir(path).check().unwrap().leak_catalog()
});

/// Writes a file into a new folder, which lasts as long as the first result.
fn write(name: &str, content: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, content).unwrap();
    (folder, path)
}

fn reader() -> Reader<'static> {
    Reader::new(*CATALOG).target(CATALOG.by_generation("toy", "rocm").unwrap())
}

/// What evaluating one counter gave.
#[derive(Debug)]
struct Outcome {
    values: Vec<Option<Value>>,
    notices: Vec<Notice>,
}

impl Outcome {
    fn numbers(&self) -> Vec<Option<f64>> {
        self.values.iter().map(|value| value.map(Value::number)).collect()
    }

    fn notice_kinds(&self) -> Vec<NoticeKind> {
        self.notices.iter().map(Notice::kind).collect()
    }
}

fn evaluate_samples(samples: Samples, query: &Query) -> Result<Outcome, Error> {
    let (mut values, mut notices) = (Vec::new(), Vec::new());
    Evaluation::new(samples, query, &mut notices)?.for_each(&mut notices, |_, row| {
        values.push(row[0]);
        Ok::<_, Error>(())
    })?;
    Ok(Outcome { values, notices })
}

fn evaluate(reader: Reader, content: &str, name: &str) -> Result<Outcome, Error> {
    let (_folder, path) = write("in.csv", content);
    let mut notices = Vec::new();
    let outcome = evaluate_samples(reader.open(path, &mut notices)?, &Query::named([name]))?;
    notices.extend(outcome.notices);
    Ok(Outcome { values: outcome.values, notices })
}

#[test]
fn a_sample_has_labels_a_place_and_readings_for_the_runtime() {
    let (_folder, path) = write("in.csv", DRAWS);
    let samples = reader().open(path, &mut Vec::new()).unwrap();
    assert_eq!(samples.labels(), ["draw"]);
    let mut seen = Vec::new();
    let visited = samples.for_each(&mut Vec::new(), |sample| {
        let counters = sample.device().counters();
        let hit_rate = counters.find_public("HitRate").unwrap();
        let value = counters.evaluate(hit_rate, &sample.readings(hit_rate))?;
        let labels: String = sample.labels().collect();
        seen.push(format!("row {}, {labels}: {value}", sample.place().row()));
        Ok::<_, Box<dyn std::error::Error>>(())
    });
    visited.unwrap();
    assert_eq!(seen, ["row 2, sky: 100", "row 3, idle: 0", "row 4, sky: 0"]);
}

#[test]
fn each_column_keeps_its_value_beside_readings_and_counters_that_fail() {
    let (_folder, path) = write("in.csv", "CACHE0_HITS,CACHE1_HITS,CACHE_MISSES\n1,2,9\n4,3,\n");
    let samples = reader().allow_missing(true).open(path, &mut Vec::new()).unwrap();
    let query = Query::named(["CACHE1_HITS", "HitRate", "CACHE_HITS", "MostHits"]);
    let evaluation = Evaluation::new(samples, &query, &mut Vec::new()).unwrap();
    let mut rows = Vec::new();
    let visited = evaluation.for_each(&mut Vec::new(), |_, values| {
        rows.push(Vec::from_iter(values.iter().map(|value| value.map(Value::number))));
        Ok::<_, Error>(())
    });
    visited.unwrap();
    assert_eq!(rows[0], [Some(2.0), Some(25.0), Some(3.0), Some(2.0)]);
    assert_eq!(rows[1], [Some(3.0), None, Some(7.0), Some(4.0)]);
}

#[test]
fn a_roll_up_combines_readings_and_happens_only_once() {
    let (_folder, path) = write("in.csv", DRAWS);
    let open = || reader().open(&path, &mut Vec::new()).unwrap();
    let query = Query::named(["HitRate"]);
    let by_draw = evaluate_samples(open().roll_up(["draw"]).unwrap(), &query).unwrap();
    assert_eq!(by_draw.numbers(), [Some(1.0), Some(0.0)]);
    assert_eq!(Vec::from_iter(by_draw.values[1].unwrap().marks()), [Mark::DividedByZero]);

    let total = open().total().unwrap();
    assert!(total.is_rolled_up() && total.labels().is_empty());
    assert_eq!(evaluate_samples(total, &query).unwrap().numbers(), [Some(1.0)]);
    assert_eq!(open().total().unwrap().total().unwrap_err().kind(), ErrorKind::Options);
}

#[test]
fn opening_rolled_up_keeps_any_label_that_is_named() {
    // The third row spells its grid in another way, and the second is part of the first's pass.
    let profile = "Dispatch_Id,Kernel_Name,Grid_Size,Note,Start_Timestamp,Counter_Name,Counter_Value\n\
                   1,a,64,x,10,CACHE_HITS_sum,1\n1, a,\"64\",x,10,CACHE_MISSES_sum,1\n\
                   2,a,64.0,y,20,CACHE_HITS_sum,1\n3,b,64,y,20,CACHE_HITS_sum,1\n";
    let (_folder, path) = write("in.csv", profile);
    let groups_of = |samples: Result<Samples, Error>| {
        let mut groups = Vec::new();
        let visited = samples.unwrap().for_each(&mut Vec::new(), |group| {
            groups.push(format!("{}: {}", group.labels().collect::<String>(), group.count()));
            Ok::<_, Error>(())
        });
        visited.map(|()| groups.join(", ")).unwrap()
    };
    let cases = [
        ("kernel", "a: 2, b: 1"),
        ("dispatch", "1: 1, 2: 1, 3: 1"),
        ("grid size", "64: 2, 64.0: 1"),
        ("note", "x: 1, y: 2"),
        ("BeginNs", "10: 1, 20: 2"),
    ];
    for (label, expected) in cases {
        let in_two_steps = reader().open(&path, &mut Vec::new()).unwrap().roll_up([label]);
        assert_eq!(groups_of(in_two_steps), expected);
        assert_eq!(groups_of(reader().open_rolled_up(&path, [label], &mut Vec::new())), expected);
    }
}

#[test]
fn the_columns_are_what_the_input_can_give() {
    let (_folder, path) = write("in.csv", DRAWS);
    let columns = |query: Query| {
        let samples = reader().open(&path, &mut Vec::new()).unwrap();
        let mut notices = Vec::new();
        let evaluation = Evaluation::new(samples, &query, &mut notices).unwrap();
        (evaluation.columns().to_vec(), notices)
    };
    let (exact, notices) = columns(Query::all());
    let [hit_rate] = &exact[..] else { panic!("{exact:?}") };
    assert_eq!((hit_rate.name(), hit_rate.unit()), ("HitRate", Some(Unit::Percentage)));
    assert!(notices[0].to_string().starts_with("left out HitsPerUnit") && !notices[0].is_warning());

    let (estimated, _) = columns(Query::all().estimate(true));
    assert_eq!(estimated[1].name(), "MostHits");
}

#[test]
fn a_profile_names_its_device_and_an_adjustment_wins_over_it() {
    let (folder, _) = write("sysinfo.csv", "gpu_arch,cu_per_gpu\ntoy,4\n");
    std::fs::write(folder.path().join("pmc_perf.csv"), "CACHE_HITS\n40\n").unwrap();
    let hits_per_unit = |reader: Reader| {
        let samples = reader.open(folder.path(), &mut Vec::new()).unwrap();
        evaluate_samples(samples, &Query::named(["HitsPerUnit"])).unwrap().numbers()
    };
    let adjusted =
        Reader::new(*CATALOG).adjust(|counters| Ok(counters.set_constant("compute_units", 8)?));
    assert_eq!(hits_per_unit(Reader::new(*CATALOG)), [Some(10.0)]);
    assert_eq!(hits_per_unit(adjusted), [Some(5.0)]);
}

#[test]
fn an_error_has_its_kind_and_the_row_at_fault() {
    let twice = format!("{LONG_HEADER}1,k,CACHE_HITS,1\n1,k,CACHE_HITS,2\n");
    let refusing = reader().adjust(|_| Err("refused".into()));
    for (reader, content, name, kind, row) in [
        (Reader::new(*CATALOG), DRAWS, "HitRate", ErrorKind::NoTarget, None),
        (reader(), DRAWS, "HitRat", ErrorKind::UnknownName, None),
        (reader(), DRAWS, "MostHits", ErrorKind::NoValue, None),
        (reader(), "CACHE_HITS,CACHE_MISSES\n1,1\n1,\n", "HitRate", ErrorKind::NoValue, Some(3)),
        (reader(), "CACHE_HITS\n\nmany\n", "CACHE_HITS", ErrorKind::Format, Some(3)),
        (reader(), "CACHE2_HITS\n1\n", "HitRate", ErrorKind::Device, None),
        (reader(), &twice, "HitRate", ErrorKind::Conflict, Some(3)),
        (reader().delta_bits(0), DRAWS, "HitRate", ErrorKind::Options, None),
        (refusing, DRAWS, "HitRate", ErrorKind::Options, None),
    ] {
        let error = evaluate(reader, content, name).unwrap_err();
        assert_eq!((error.kind(), error.place().map(|place| place.row())), (kind, row), "{error}");
    }
    let missing = reader().open("no such file", &mut Vec::new()).unwrap_err();
    assert_eq!(missing.kind(), ErrorKind::Io);
}

#[test]
fn no_message_can_steer_a_terminal() {
    let (folder, _) = write("sysinfo.csv", "gpu_arch\n\x1b[2Jtoy\n");
    std::fs::write(folder.path().join("pmc_perf.csv"), "CACHE_HITS\n40\n").unwrap();
    let error = Reader::new(*CATALOG).open(folder.path(), &mut Vec::new()).unwrap_err();
    assert!(error.to_string().contains("unknown generation `\u{fffd}[2Jtoy`"), "{error}");
}

#[test]
fn an_option_turns_an_error_into_a_value_or_a_warning() {
    let gap = "CACHE_HITS,CACHE_MISSES\n1,1\n1,\n";
    let outcome = evaluate(reader().allow_missing(true), gap, "HitRate").unwrap();
    assert_eq!(outcome.numbers(), [Some(50.0), None]);
    assert_eq!(outcome.notice_kinds(), [NoticeKind::EmptyValues]);
    assert!(outcome.notices[0].is_warning());

    let three_channels = "CACHE0_HITS,CACHE1_HITS,CACHE2_HITS\n1,2,9\n";
    let outcome = evaluate(reader().trust_instances("CACHE"), three_channels, "MostHits").unwrap();
    assert_eq!(outcome.numbers(), [Some(2.0)]);
    assert_eq!(outcome.notice_kinds(), [NoticeKind::UnknownColumn]);

    let grouped = "draw;CACHE_HITS\nsky;1.500\n";
    let outcome = evaluate(reader().decimal(Decimal::Comma), grouped, "CACHE_HITS").unwrap();
    assert_eq!(outcome.numbers(), [Some(1500.0)]);
}

#[test]
fn an_error_of_the_visitor_ends_the_visit() {
    let (_folder, path) = write("in.csv", DRAWS);
    let mut visits = 0;
    let outcome = reader().open(path, &mut Vec::new()).unwrap().for_each(&mut Vec::new(), |_| {
        visits += 1;
        Err(Box::<dyn std::error::Error>::from("enough"))
    });
    assert_eq!((visits, outcome.unwrap_err().to_string()), (1, "enough".into()));
}

/// Keeps the step, the bytes done and whether the step is finished.
#[derive(Default)]
struct ProgressLog(Vec<(String, u64, bool)>);

impl Listener for ProgressLog {
    fn notice(&mut self, notice: Notice) {
        panic!("unexpected notice: {notice}");
    }

    fn progress(&mut self, progress: Progress) {
        assert!(progress.done() <= progress.total().unwrap());
        self.0.push((progress.step().to_owned(), progress.done(), progress.is_finished()));
    }
}

#[test]
fn each_step_reports_rising_progress_and_then_its_end() {
    let mut content = LONG_HEADER.to_owned();
    for dispatch in 0..6000 {
        content += &format!("{dispatch},{},CACHE_HITS,1\n", "k".repeat(200));
    }
    let (_folder, path) = write("in.csv", &content);
    let (mut reading, mut visiting) = (ProgressLog::default(), ProgressLog::default());
    let samples = reader().open(path, &mut reading).unwrap();
    samples.for_each(&mut visiting, |_| Ok::<_, Error>(())).unwrap();

    let pairing = reading.0.split_off(reading.0.partition_point(|(step, ..)| step != "pairing"));
    assert_eq!(reading.0.last(), Some(&("reading in.csv".into(), content.len() as u64, true)));
    assert_eq!(pairing.last().map(|(.., is_finished)| *is_finished), Some(true));
    for (log, name) in [(reading.0, "reading in.csv"), (visiting.0, "evaluating")] {
        assert!((3..20).contains(&log.len()), "{log:?}");
        assert!(log.is_sorted() && log.iter().all(|(step, ..)| step == name), "{log:?}");
        assert_eq!(log.iter().position(|(.., is_finished)| *is_finished), Some(log.len() - 1));
    }
}
