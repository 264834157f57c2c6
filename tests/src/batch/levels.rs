//! Signed deltas: sign extension, running sums, the floor, and streams fed in pieces.

use gpu_counters::AnyCounter;
use gpu_counters::batch::{Batch, Word};

use super::gpu::{gpu, hardware, run};
use super::random::Random;

/// Prepares five outputs: the sum, the mean, the greatest and the doubled least of two instances'
/// levels, and then the level of the second instance.
fn levels() -> Batch {
    let formulas = ["sum(CORE.LEVEL)", "avg(CORE.LEVEL)", "max(CORE.LEVEL)", "min(CORE.LEVEL * 2)"];
    let (mut counters, public) = gpu(&formulas);
    counters.set_instances(counters.block("CORE").unwrap(), 2).unwrap();
    let second = AnyCounter::from(hardware(&counters, "CORE_LEVEL", 1));
    let selection = public.into_iter().map(AnyCounter::from).chain([second]);
    Batch::new(&counters, selection).unwrap()
}

/// Gives the changes of the two instances over four samples, as words of some width.
fn columns<W>(narrow: fn(i64) -> W) -> [Vec<W>; 2] {
    [[2, -5, 4, -1], [1, 1, -2, 6]].map(|changes| changes.map(narrow).into())
}

#[test]
fn formulas_see_running_sums_at_every_width() {
    fn check<W: Word>(narrow: fn(i64) -> W) {
        let expected = [
            [3.0, -1.0, 1.0, 6.0],
            [1.5, -0.5, 0.5, 3.0],
            [2.0, 2.0, 1.0, 6.0],
            [2.0, -6.0, 0.0, 0.0],
            [1.0, 2.0, 0.0, 6.0],
        ];
        assert_eq!(run(&mut levels(), &columns(narrow), 5), expected);
    }
    check(|change| change as u16);
    check(|change| change as u32);
    check(|change| change as u64);
}

#[test]
fn the_floor_holds_for_a_total_and_elsewhere_for_each_instance() {
    let mut batch = levels();
    batch.set_floor_at_zero(true);
    let outputs = run(&mut batch, &columns(|change| change as u16), 5);
    assert_eq!(outputs[0], [3.0, 0.0, 2.0, 7.0]);
    assert_eq!(outputs[2], [2.0, 2.0, 4.0, 6.0]);
}

#[test]
fn the_sign_comes_from_the_width_and_levels_do_not_wrap() {
    let total = |outputs: Vec<Vec<f64>>| outputs[0][1];
    assert_eq!(total(run(&mut levels(), &vec![vec![0x8000u16; 2]; 2], 5)), -131_072.0);
    assert_eq!(total(run(&mut levels(), &vec![vec![0x8000u32; 2]; 2], 5)), 131_072.0);
    assert_eq!(total(run(&mut levels(), &vec![vec![1u64 << 63; 2]; 2], 5)), -(2f64.powi(65)));
    assert_eq!(total(run(&mut levels(), &vec![vec![u64::MAX >> 1; 2]; 2], 5)), 2f64.powi(65));
}

fn random_column(random: &mut Random) -> Vec<u16> {
    (0..3000).map(|_| random.next() as u16).collect()
}

#[test]
fn a_stream_in_pieces_gives_the_same_as_in_one() {
    let mut random = Random(1);
    let columns = [(); 2].map(|()| random_column(&mut random));
    let mut batch = levels();
    let whole = run(&mut batch, &columns, 5);
    let mut level = 0.0;
    for (at, &total) in whole[0].iter().enumerate() {
        level += f64::from(columns[0][at] as i16) + f64::from(columns[1][at] as i16);
        assert_eq!(total, level);
    }

    batch.reset();
    batch.set_portable(true);
    let mut joined = vec![Vec::new(); 5];
    for piece in [0..1, 1..1, 1..1026, 1026..2050, 2050..3000] {
        let piece_columns = columns.each_ref().map(|column| column[piece.clone()].to_vec());
        for (whole_output, output) in joined.iter_mut().zip(run(&mut batch, &piece_columns, 5)) {
            whole_output.extend(output);
        }
    }
    assert_eq!(joined, whole);
}
