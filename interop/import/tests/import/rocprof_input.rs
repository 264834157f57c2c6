//! Reading the input files of rocprofv3 and of rocprof v1.

use gpu_counters_import::rocprofv3::Input;

/// Returns each name and then each warning, after the number of its line.
fn content(input: &Input) -> Vec<String> {
    let names = input.names().map(|(name, line)| format!("{line} {name}"));
    let warnings = input.warnings().iter().map(|warning| {
        let text = warning.to_string();
        format!("{} {}", warning.line().unwrap(), text.split(": ").next().unwrap())
    });
    names.chain(warnings).collect()
}

#[test]
fn a_text_file_gives_its_names_with_every_kind_of_line_end() {
    let file = "\u{feff}# pmc: NO\npmc: A,B  C[3] # D\n\n pmc : A\tE:device=1 F:device=1\n\
                gpu:\nrange: 0:1\nG H\n";
    let expected = [
        "2 A",
        "2 B",
        "2 C[3]",
        "4 E",
        "4 F",
        "4 `:device=1` is dropped",
        "6 `range` is dropped",
        "7 this line is dropped",
    ];
    for line_end in ["\n", "\r\n", "\r"] {
        let input = Input::from_text(file.replace('\n', line_end).as_bytes()).unwrap();
        assert_eq!(content(&input), expected);
    }
}

#[test]
fn an_accumulator_stays_with_the_event_before_it() {
    let file = "pmc: SQ_A SQ_B TCC_C SQ_ACCUM_PREV_HIRES\npmc: SQ_A SQ_ACCUM_PREV";
    let input = Input::from_text(file.as_bytes()).unwrap();
    let expected = ["1 SQ_A", "1 SQ_B", "1 TCC_C", "1 SQ_B_ACCUM", "2 SQ_A_ACCUM_LOW_RES"];
    assert_eq!(content(&input), expected);
}

#[test]
fn jobs_give_their_names_in_yaml_and_in_json() {
    let yaml =
        "jobs:\n- pmc: &first [A]\n  kernel_include_regex: x\n- pmc_groups:\n  - *first\n  - [B]";
    let json = "{\"jobs\": [\n\t{\"pmc\": [\"A\"],\n\t\"kernel_include_regex\": \"x\"},\n\
                \t{\"pmc_groups\":\n\t\t[[\"A\"],\n\t\t[\"B\"]]}]}";
    for file in [yaml, json] {
        let input = Input::from_jobs(file.as_bytes()).unwrap();
        assert_eq!(content(&input), ["2 A", "6 B", "3 `kernel_include_regex` is dropped"]);
    }
}

#[test]
fn a_file_of_another_shape_is_refused_with_the_cause() {
    for (file, cause) in [
        ("pmc: [A]", "no list of `jobs`"),
        ("jobs: [A]", "job 1: it must be a map"),
        ("jobs: [{ pmc: [A] }, { pmc: [[B]] }]", "job 2: `pmc` must be a list of names"),
        ("jobs: [{ pmc_groups: 3 }]", "job 1: `pmc_groups` must be a list of lists"),
    ] {
        let refusal = Input::from_jobs(file.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    for (file, cause) in [
        (b"A B".to_vec(), "no line begins with `pmc:`"),
        (b"pmc: A\n# caf\xe9".to_vec(), "not valid UTF-8 on line 2"),
        (b"# Mine.\n<metric name=A></metric>".to_vec(), "rocprof v1's XML"),
        (format!("pmc: {}", "A".repeat(129)).into(), "line 1 has a name of more than 128"),
        ("other\n".repeat(2000).into(), "by line 1001"),
    ] {
        let refusal = Input::from_text(&file[..]).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
