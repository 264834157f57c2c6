//! Databases and gzipped files are read, and other kinds of file are named.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use rusqlite::Connection;

use super::support::*;

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn database(statements: &str) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    Connection::open(file.path()).unwrap().execute_batch(statements).unwrap();
    fs::read(file.path()).unwrap()
}

/// The columns of rocpd that are read, with one GPU of eight dies and one dispatch.
const ROCPD: &str = r#"
    CREATE TABLE rocpd_info_agent (id, guid, type, name, extdata);
    CREATE TABLE rocpd_info_pmc (id, guid, name);
    CREATE TABLE rocpd_info_kernel_symbol
        (id, guid, display_name, kernel_name, arch_vgpr_count, accum_vgpr_count, sgpr_count);
    CREATE TABLE rocpd_kernel_dispatch
        (guid, event_id, dispatch_id, agent_id, queue_id, pid, tid, kernel_id, start, "end",
         grid_size_x, grid_size_y, grid_size_z, workgroup_size_x, workgroup_size_y,
         workgroup_size_z, group_segment_size, private_segment_size);
    CREATE TABLE rocpd_pmc_event (id INTEGER PRIMARY KEY, guid, event_id, pmc_id, value);
    INSERT INTO rocpd_info_agent VALUES (0, 'g', 'CPU', 'host', '{}'), (1, 'g', 'GPU', 'many_dies',
        '{"vendor_id": 44094, "device_id": 8, "simd_count": 1216, "simd_per_cu": 4, "num_xcc": 8,
          "array_count": 32, "simd_arrays_per_engine": 1}');
    INSERT INTO rocpd_info_pmc VALUES (1, 'g', 'GRBM_GUI_ACTIVE'), (2, 'g', 'SQ_LDS_BANK_CONFLICT');
    INSERT INTO rocpd_info_kernel_symbol VALUES (3, 'g', 'tile', '_Z4tile', 8, 0, 16);
    INSERT INTO rocpd_kernel_dispatch
        VALUES ('g', 5, 1, 1, 1, 70, 70, 3, 1000, 3000, 256, 1, 1, 64, 1, 1, 0, 0);
"#;

fn rocpd(clocks: &[u32]) -> Vec<u8> {
    let readings = clocks.iter().map(|clock| format!("('g', 5, 1, {clock}), "));
    database(&format!(
        "{ROCPD} INSERT INTO rocpd_pmc_event (guid, event_id, pmc_id, value)
         VALUES {} ('g', 5, 2, 33440);",
        readings.collect::<String>()
    ))
}

#[test]
fn a_database_gives_its_device_and_the_maximum_of_its_instances() {
    let files = [("out/70_results.db", rocpd(&[100, 100, 100, 110, 100, 100, 100, 90]))];
    let outcome = eval_in(&files, "out LDSBankConflict");
    assert_says(&outcome.stderr, &["304 compute units"]);
    let result = outcome.json();
    // 100 * 33440 / (110 cycles * 304 compute units)
    assert_value(&result, "LDSBankConflict", 100.0, "");
    assert_eq!(each(&result, "labels", "Kernel_Name"), ["tile"]);
}

#[test]
fn rows_that_are_not_one_for_each_instance_are_reported() {
    let outcome = eval_in(&[("70_results.db", rocpd(&[100, 110]))], ". LDSBankConflict");
    assert_says(&outcome.stderr, &["2 rows where the device has 8 instances"]);
    assert_eq!(values(&outcome.json(), "LDSBankConflict"), [100.0]);
}

#[test]
fn readings_of_no_dispatch_are_reported_and_a_database_gets_no_files_beside_it() {
    let file = database(&format!(
        "PRAGMA journal_mode = WAL; {ROCPD}
         INSERT INTO rocpd_pmc_event VALUES (1, 'g', 5, 2, 7), (2, 'g', 6, 2, 9);"
    ));
    let files = crate::run::folder(&[("a b?.db", file)]);
    let arguments = ["eval", "a b?.db", "--generation", "gfx942", "SQ_LDS_BANK_CONFLICT_sum"];
    let outcome = crate::run::run_args(files.path(), &arguments);
    assert_says(&outcome.stderr, &["skipped 1 reading of no dispatch"]);
    assert_eq!(fs::read_dir(files.path()).unwrap().count(), 1);
}

#[test]
fn a_database_with_only_the_view_is_read() {
    let file = database(
        "CREATE TABLE counters_collection (dispatch_id, kernel_name, counter_name, value);
         INSERT INTO counters_collection VALUES (1, 'k', 'TCC_HIT', 75), (1, 'k', 'TCC_MISS', 25);",
    );
    let result = eval_in(&[("1_results.db", file)], &format!(". {ONE_DIE} L2CacheHit")).json();
    assert_eq!(values(&result, "L2CacheHit"), [75.0]);
}

#[test]
fn a_database_without_readings_or_with_damage_is_named() {
    let failure = |file: &[u8]| eval_in(&[("a.db", file)], &format!("a.db {ONE_DIE}")).fails(1);
    assert_says(&failure(&database(ROCPD)), &["a.db", "no counters", "rocpd convert"]);
    assert_says(&failure(&rocpd(&[1])[..5000]), &["a.db", "malformed"]);
}

#[test]
fn a_gzipped_profile_is_read_beside_other_files() {
    let profile = gzip("Dispatch_ID,Kernel_Name,TCC_HIT_sum,TCC_MISS_sum\n0,k,75,25\n");
    let files = [("roofline.csv", b"device,HBMBw\n0,1300\n".to_vec()), ("r_0.csv.gz", profile)];
    let result = eval_in(&files, &format!(". {ONE_DIE} L2CacheHit")).json();
    assert_eq!(values(&result, "L2CacheHit"), [75.0]);
}

#[test]
fn files_of_a_profile_that_are_not_read_are_named() {
    let rows = long(1, &["1 2 a SQ_WAVES 4"]);
    let files = [
        ("1_counter_collection.csv.gz", gzip(&rows)),
        ("1_counter_collection.csv", rows.into_bytes()),
        ("2_results.db", database(ROCPD)),
    ];
    let outcome = eval_in(&files, &format!(". {ONE_DIE} Wavefronts"));
    assert_says(&outcome.stderr, &[".csv.gz is not read", "2_results.db is not read"]);
    assert_eq!(values(&outcome.json(), "Wavefronts"), [4.0]);
}

#[test]
fn gzip_that_is_cut_short_or_grows_past_the_limit_is_refused() {
    let failure = |file: &[u8]| eval(file, &format!("{ONE_DIE} --total")).fails(1);
    let whole = gzip(&long(1, &["1 2 a SQ_WAVES 4"]));
    assert_says(&failure(&whole[..whole.len() - 6]), &["in.csv", "cut short"]);

    let megabyte_of_rows = gzip(&format!("{},1\n", "k".repeat(1 << 18)).repeat(4));
    let bomb = [gzip("draw,SQ_WAVES\n"), megabyte_of_rows.repeat(4096)].concat();
    assert_says(&failure(&bomb), &["in.csv", "500 times its size"]);
}

#[test]
fn a_file_that_is_not_read_is_named_with_its_remedy() {
    let message = eval_input("results.json").fails(1);
    assert_says(&message, &["rocprofv3's JSON", "--output-format csv"]);
    for (name, content, kind) in [
        ("a.xlsx", &b"PK\x03\x04rest"[..], "save the sheet as CSV"),
        ("a.csv.zst", b"\x28\xb5\x2f\xfdrest", "zstd"),
        ("a.pftrace", b"\n\x02ab", "Perfetto"),
        ("a.json", br#"[{"id": 1, "value": 2}, {"id": 2, "value": 2}]"#, "JSON and not CSV"),
    ] {
        let message = eval_in(&[(name, content)], &format!("{name} {ONE_DIE}")).fails(1);
        assert_says(&message, &[name, kind]);
    }
}

#[test]
fn too_many_columns_are_refused() {
    let header = "SQ_WAVES".to_owned() + &",label".repeat(100_000);
    assert_says(&eval(header + "\n1\n", ONE_DIE).fails(1), &["100000 columns"]);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_does_not_stop_the_search() {
    let files = crate::run::folder(&[("1_counter_collection.csv", long(1, &["1 2 a SQ_WAVES 4"]))]);
    std::os::unix::fs::symlink("me@box.123", files.path().join(".#notes.csv")).unwrap();
    let outcome = crate::run::run_in(&files, "eval . --device 1002:740f Wavefronts --format json");
    assert_eq!(values(&outcome.json(), "Wavefronts"), [4.0]);
}
