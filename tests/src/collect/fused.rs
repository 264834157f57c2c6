//! Registers of chips with parts fused off, for a caller who states the topology by hand.

use gpu_counters::plan::PlanOptions;
use gpu_counters::registers::RegisterError;
use gpu_counters::{Catalog, Counters, DeviceId, api};

fn with(mut counters: Counters, constants: &[(&str, u64)]) -> Counters {
    for &(name, value) in constants {
        counters.set_constant(name, value).unwrap();
    }
    counters
}

fn product(device: u32, revision: u8, fused_engines: u64) -> Counters {
    let id = DeviceId::new(0x1002, device).with_revision(revision);
    let counters = Catalog::builtin().by_device(id, api::VULKAN).unwrap();
    with(counters, &[("fused_shader_engines", fused_engines)])
}

/// Lists the engine that each read of the block is steered to.
fn engines_read(counters: &Counters, block: &str) -> Result<Vec<u32>, RegisterError> {
    let event = counters.block(block).unwrap().events().next();
    let registers = counters.registers(&counters.plan(event, &PlanOptions::new()).unwrap())?;
    let readouts = registers.passes()[0].readouts().iter();
    Ok(readouts.map(|readout| readout.instance_selection().unwrap().1 >> 16 & 0xff).collect())
}

#[test]
fn workgroup_processors_of_a_cut_down_chip_are_read_only_with_a_mask() {
    let (rx_7900_xt, rx_9070) = (product(0x744c, 0xcc, 0), product(0x7550, 0xc3, 0));
    for (mut counters, room, working) in [(rx_7900_xt, 48, 42), (rx_9070, 32, 28)] {
        let refusal = engines_read(&counters, "SQWGP_PS").unwrap_err().to_string();
        let cause = format!("only {working} of the {room} instances of SQWGP work");
        assert!(refusal.contains(&cause), "{refusal}");
        assert_eq!(engines_read(&counters, "TA").unwrap().len(), 2 * room);

        let block = counters.block("SQWGP").unwrap();
        let all = (1 << room) - 1;
        counters.set_instance_mask(block, &[all - 1]).unwrap();
        assert!(engines_read(&counters, "SQWGP").is_err(), "the mask has too many");
        counters.set_instance_mask(block, &[all << (room - working) & all]).unwrap();
        assert_eq!(engines_read(&counters, "SQWGP").unwrap().len(), working);
    }
}

#[test]
fn a_chip_that_lacks_only_a_whole_engine_needs_no_mask() {
    let rx_9070_gre = product(0x7550, 0xc2, 0b0100);
    let mut engines = engines_read(&rx_9070_gre, "SQWGP").unwrap();
    assert_eq!(engines.len(), 24);
    engines.dedup();
    assert_eq!(engines, [0, 1, 3]);
}

#[test]
fn no_product_reads_more_workgroup_processors_than_work() {
    let mut devices = Vec::from_iter(Catalog::builtin().devices());
    devices.dedup_by_key(|device| device.asic());
    let (mut read, mut refused) = (0, 0);
    for device in devices {
        let Ok(counters) = Catalog::builtin().by_device(device.id(), api::VULKAN) else { continue };
        let block = counters.block("SQWGP");
        let Some(working) = block.and_then(|block| counters.working_instances(block)) else {
            continue;
        };
        match engines_read(&with(counters, &[("fused_shader_engines", 0)]), "SQWGP") {
            Ok(engines) => {
                assert_eq!(engines.len(), working as usize, "{}", device.asic());
                read += 1;
            }
            Err(RegisterError::MaskNeeded { .. }) => refused += 1,
            Err(RegisterError::Topology(_)) => {}
            Err(error) => panic!("{}: {error}", device.asic()),
        }
    }
    assert!(read > 0 && refused > 0);
}

#[test]
fn an_engine_count_that_includes_the_fused_ones_is_refused() {
    let rx_6800 = product(0x73bf, 0xc3, 0b10);
    assert_eq!(engines_read(&rx_6800, "SPI").unwrap(), [0, 2, 3]);

    let kernels_count = [("shader_engines", 4), ("shader_arrays", 8), ("fused_shader_engines", 2)];
    let any_gfx103 = Catalog::builtin().by_generation("gfx103", api::VULKAN).unwrap();
    for (counters, working, room) in [
        (with(rx_6800, &kernels_count), 4, 4),
        (with(any_gfx103, &kernels_count), 4, 4),
        (product(0x744c, 0xce, 0b10_0000), 6, 6),
        (product(0x7480, 0xcf, 0b1), 2, 2),
    ] {
        let refusal = engines_read(&counters, "SPI").unwrap_err().to_string();
        assert!(refusal.contains(&format!("{working} working and 1 fused off")), "{refusal}");
        assert!(refusal.contains(&format!("room for {room}")), "{refusal}");
    }
}

#[test]
fn fuse_bits_beyond_the_chip_change_nothing() {
    assert_eq!(engines_read(&product(0x7480, 0xcf, !0b11), "SPI").unwrap(), [0, 1]);
}
