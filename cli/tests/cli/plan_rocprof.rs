//! `plan --format rocprof`, and its lines taken through a mock of rocprofv3 into `eval`.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::{AnyCounter, Catalog, Counter, Counters, DeviceId, Event, Timed};

use crate::run::{folder, run, run_in, run_over_amd};

/// Returns the names on each line. Both the names and the lines are sorted.
fn lines(output: &str) -> Vec<Vec<&str>> {
    let mut lines = Vec::new();
    for line in output.lines() {
        let mut names: Vec<_> = line.strip_prefix("pmc: ").unwrap().split(' ').collect();
        names.sort();
        lines.push(names);
    }
    lines.sort();
    lines
}

/// Returns what gfx942 calls these counters or events today, in the order of [`lines`].
fn current<const N: usize>(names: [&'static str; N]) -> [&'static str; N] {
    let counters = Catalog::builtin().by_generation("gfx942", "rocm").unwrap();
    let mut names = names.map(|name| counters.find_public(name).map_or(name, Counter::name));
    names.sort();
    names
}

fn plan(arguments: &str) -> String {
    run(&format!("plan --format rocprof {arguments}")).ok()
}

#[test]
fn sums_are_collected_as_events_and_maxima_as_derived_counters() {
    // One die has one GRBM, whose sum is also its maximum.
    let events = [["GRBM_GUI_ACTIVE", "SQ_ACTIVE_INST_VALU", "TCC_HIT"]];
    assert_eq!(lines(&plan("--generation gfx90a VALUBusy TCC_HIT_sum")), events);
    assert_eq!(lines(&plan("--generation gfx942 --set xccs=1 VALUBusy TCC_HIT")), events);
    let derived = [current(["LdsLatency", "TCC_HIT", "VALUBusy"])];
    assert_eq!(lines(&plan("--generation gfx942 VALUBusy LdsLatency TCC_HIT")), derived);
    assert_eq!(lines(&plan("--generation gfx908 TCC_EA0_RDREQ_sum")), [["TCC_EA_RDREQ"]]);
    assert_eq!(lines(&plan("--generation gfx908 TCC_EA_ATOMIC_sum")), [["TCC_EA0_ATOMIC"]]);
    let writes = [["TCC_EA0_WRREQ", "TCC_EA0_WRREQ_64B"]];
    assert_eq!(lines(&plan("--generation gfx942 WriteBandwidth")), writes);
    assert_eq!(lines(&plan("--generation gfx950 FETCH_SIZE WRITE_SIZE")).len(), 2);
}

#[test]
fn a_level_and_each_of_its_accumulations_get_a_line_of_their_own() {
    let output =
        plan("--generation gfx942 MeanOccupancyPerCU MeanOccupancyPerActiveCU SQ_LEVEL_WAVES");
    let names = current(["MeanOccupancyPerActiveCU", "MeanOccupancyPerCU", "SQ_LEVEL_WAVES"]);
    assert_eq!(lines(&output), names.map(|name| [name]));
}

/// Lists each definition of the file `extra.yaml` as `NAME: EXPRESSION` or `NAME: BLOCK ID`.
fn extra_definitions(folder: &tempfile::TempDir) -> Vec<String> {
    let text = std::fs::read_to_string(folder.path().join("extra.yaml")).unwrap();
    let file: serde_json::Value = serde_yaml::from_str(&text).unwrap();
    let entries = file["rocprofiler-sdk"]["counters"].as_array().unwrap().iter().map(|entry| {
        let definition = &entry["definitions"][0];
        let event =
            format!("{} {}", definition["block"].as_str().unwrap_or(""), definition["event"]);
        let body = definition["expression"].as_str().unwrap_or(&event);
        format!("{}: {body}", entry["name"].as_str().unwrap())
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort();
    entries
}

#[test]
fn what_rocprofv3_lacks_or_gets_wrong_goes_into_a_file_of_extra_counters() {
    let call = "plan --format rocprof --device 1002:74a1 \
                BANDWIDTH_EA TCC_HIT[100] SQ_WAVES[9] TA_TA_BUSY[60] SQC_DCACHE_INFLIGHT_LEVEL_ACCUM";
    let [corrected] = current(["BANDWIDTH_EA"]);
    let refusal = run(call).fails(1);
    assert!(refusal.contains(corrected) && refusal.contains("--extra-counters"), "{refusal}");

    let folder = tempfile::tempdir().unwrap();
    let output = run_in(&folder, &format!("{call} --extra-counters extra.yaml")).ok();
    assert!(output.contains("GRBM_GUI_ACTIVE_max") && !output.contains(corrected));
    assert_eq!(
        extra_definitions(&folder),
        [
            "GRBM_GUI_ACTIVE_max: reduce(GRBM_GUI_ACTIVE,max)",
            "SQC_DCACHE_INFLIGHT_LEVEL: SQ 337",
            "SQC_DCACHE_INFLIGHT_LEVEL_ACCUM: accumulate(SQC_DCACHE_INFLIGHT_LEVEL, HIGH_RES)",
            "SQ_WAVES[9]: select(SQ_WAVES,[DIMENSION_XCC=[2], DIMENSION_SHADER_ENGINE=[1]])",
            "TA_TA_BUSY[60]: select(TA_TA_BUSY,\
             [DIMENSION_XCC=[1], DIMENSION_SHADER_ENGINE=[1], DIMENSION_INSTANCE=[5]])",
            "TCC_HIT[100]: select(TCC_HIT,[DIMENSION_XCC=[6], DIMENSION_INSTANCE=[4]])",
        ]
    );

    let everything = run("plan --format rocprof --generation gfx942 --all");
    let warning = &everything.stderr;
    assert!(warning.contains("cannot give") && warning.contains(corrected), "{warning}");
    let output = everything.ok();
    assert!(!output.contains(corrected) && !output.contains("GRBM_GUI_ACTIVE_max"));
}

#[test]
fn rocprofv3_is_never_trusted_with_a_name_that_an_overlay_changed() {
    let [changed] = current(["VALUBusy"]);
    let overlay = format!(
        "format: 1
generation: gfx942
replace: {{ counters: [{changed}], events: [TCC.TCC_HIT] }}
blocks: {{ TCC: {{ events: {{ TCC_HIT: 250 }} }} }}
counters: {{ {changed}: max(TA.TA_TA_BUSY) / sum(SQ.SQ_WAVES) }}"
    );
    let folder = folder(&[("defs/mine.yaml", overlay)]);
    let call = "plan --format rocprof --generation gfx942 --defs defs";
    let output = run_over_amd(&folder, &format!("{call} VALUBusy SALUBusy")).ok();
    assert_eq!(lines(&output), [current(["SALUBusy", "SQ_WAVES", "TA_BUSY_max"])]);
    assert!(run_over_amd(&folder, &format!("{call} TCC_HIT")).fails(1).contains("its own, 17"));
}

#[test]
fn rocprofv3_is_asked_for_a_replaced_counter_only_if_its_formula_is_the_same() {
    let [name] = current(["TA_BUSY_max"]);
    let asks_by_name = |formula: &str| {
        let overlay = format!(
            "format: 1\ngeneration: gfx942\nreplace: {{ counters: [{name}] }}\n\
             counters: {{ {name}: '{formula}' }}"
        );
        let call = "plan --format rocprof --generation gfx942 --defs defs --extra-counters x.yaml";
        let output =
            run_over_amd(&folder(&[("defs/mine.yaml", overlay)]), &format!("{call} {name}")).ok();
        lines(&output).concat().contains(&name)
    };
    assert!(asks_by_name("max(TA.TA_TA_BUSY)"));
    assert!(!asks_by_name("min(TA.TA_TA_BUSY)"));
    assert!(!asks_by_name("max(TA.TA_TA_BUSY) * 2"));
}

#[test]
fn other_apis_and_formats_are_refused() {
    let graphics = run("plan --format rocprof --generation gfx9 --api vulkan GPUBusy");
    assert!(graphics.fails(1).contains("`rocm`"));
    run("plan --generation gfx942 VALUBusy --extra-counters extra.yaml").fails(2);
    run("list --generation gfx942 --format rocprof").fails(2);
}

/// The length of every dispatch of the mock.
const DURATION_NS: u64 = 2500;

/// A device on which every event has fixed readings that differ from instance to instance.
struct Mock {
    counters: Counters,
}

impl Mock {
    fn readings(&self, event: Event) -> Vec<u64> {
        let reading = |instance| {
            let mut hasher = DefaultHasher::new();
            (event.canonical().name(), instance).hash(&mut hasher);
            hasher.finish() % 100_000
        };
        (0..self.counters.instance_count(event.block()).unwrap()).map(reading).collect()
    }

    fn value(&self, counter: Counter) -> f64 {
        let events = counter.inputs().map(|input| input.event());
        let readings: Vec<_> = events.map(|event| (event, self.readings(event))).collect();
        let slices: Vec<_> = readings.iter().map(|(event, counts)| (*event, &counts[..])).collect();
        self.counters.evaluate(counter, &Timed::new(&slices[..], DURATION_NS)).unwrap()
    }

    /// Returns what rocprofv3 collects for a name, and the one number that it writes.
    fn collect(&self, name: &str) -> (Request, f64) {
        if let Some(counter) = self.counters.find_public(name) {
            return (counter.into(), self.value(counter));
        }
        if let Some(event) = self.counters.find_event(name) {
            return (event.into(), self.readings(event).iter().sum::<u64>() as f64);
        }
        if let Some(AnyCounter::Hardware(counter)) = self.counters.find(name) {
            let reading = self.readings(counter.event())[counter.instance() as usize];
            return (counter.event().into(), reading as f64);
        }
        let (event_name, extreme) = name.rsplit_once('_').unwrap();
        let event = self.counters.find_event(event_name).unwrap();
        let readings = self.readings(event).into_iter();
        let value = if extreme == "max" { readings.max() } else { readings.min() };
        (event.into(), value.unwrap() as f64)
    }

    /// Writes the CSV of one run. As in rocprofv3, a line that does not fit one pass fails.
    fn profile(&self, names: &[&str]) -> String {
        let (requests, values): (Vec<_>, Vec<_>) =
            names.iter().map(|name| self.collect(name)).unzip();
        let options = PlanOptions::new().one_pass(true).separate_modes(true);
        self.counters.plan(requests, &options).unwrap();
        let mut csv = String::from(
            "Dispatch_Id,Agent_Id,Kernel_Name,Counter_Name,Counter_Value,Start_Timestamp,End_Timestamp\n",
        );
        let (start, end) = (1000, 1000 + DURATION_NS);
        for (name, value) in names.iter().zip(values) {
            writeln!(csv, "1,4,\"add(int, int)\",{name},{value},{start},{end}").unwrap();
        }
        csv
    }
}

#[test]
fn plan_profile_and_eval_give_every_counter_of_every_generation() {
    for id in [0x738c, 0x7408, 0x74a1, 0x75a3] {
        let counters = Catalog::builtin().by_device(DeviceId::new(0x1002, id), "rocm").unwrap();
        let (mock, device) = (Mock { counters }, format!("--device 1002:{id:x}"));
        let output = plan(&format!("{device} --all --extra-counters extra.yaml"));
        let profile = tempfile::tempdir().unwrap();
        for (index, names) in lines(&output).iter().enumerate() {
            let pass = profile.path().join(format!("pmc_{}", index + 1));
            std::fs::create_dir(&pass).unwrap();
            std::fs::write(pass.join("1_counter_collection.csv"), mock.profile(names)).unwrap();
        }
        let result = run_in(&profile, &format!("eval {device} . --format json")).json();
        for counter in mock.counters.public() {
            let given = result["samples"][0]["values"][counter.name()].as_f64();
            assert_eq!(given, Some(mock.value(counter)), "{counter} on {id:x}");
            // A value may come from several passes only if its events do not fit in one.
            let marks = result["samples"][0]["marks"][counter.name()].to_string();
            if marks.contains("several_passes") {
                let one_pass = PlanOptions::new().one_pass(true).separate_modes(true);
                assert!(mock.counters.plan([counter], &one_pass).is_err(), "{counter} on {id:x}");
            }
        }
    }
}
