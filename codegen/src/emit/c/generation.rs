//! The row of one generation, and its blocks, formulas and devices.

use gpu_counters::__private::{GenerationTables, InstanceCount, Limits, limits};
use gpu_counters::{Catalog, Collection, Counters, Generation};

use super::counters::CounterWriter;
use super::events::Events;
use super::output::{Output, Range, hex, index, raise, require_indexable, row};
use super::programs::Programs;
use super::set_masks::SetMasks;
use super::{registers, sets};
use crate::emit::options::GenerateOptions;
use crate::output::GenerateError;

/// Adds all that a generation has, and returns the initializer of its own row.
pub(super) fn add(
    out: &mut Output,
    generation: Generation,
    options: &GenerateOptions,
) -> Result<String, GenerateError> {
    let (catalog, name) = (generation.catalog(), generation.name());
    let tables = tables_of(catalog, name);
    let apis = counters_of_each_api(generation)?;
    let events = Events::read_by(&apis);
    let facts = tables.registers.filter(|_| options.registers);
    let (event_rows, variant_ids) = events.add(out, facts);

    let mut programs = Programs::new(&events, prepared_block_sizes(tables));
    let set_masks = SetMasks::of(tables);
    let writer = CounterWriter { tables, events: &events, set_masks: &set_masks, options };
    let first_input = out.tables.input_rows.count();
    let counters = writer.add(out, &mut programs, &apis);
    let inputs = out.tables.input_rows.since(first_input);
    let formulas = add_formulas(out, &mut programs, tables);
    let reads = programs.add_reads(out);
    let set_mask_rows = set_masks.add(out);
    let metric_sets = tables.sets.map(|set_tables| sets::add(out, generation, set_tables, &events));

    require_indexable(event_rows.count, &format!("events in `{name}`"))?;
    require_indexable(reads.count, &format!("reductions in `{name}`"))?;
    require_indexable(counters.count, &format!("formulas of counters in `{name}`"))?;
    require_indexable(set_mask_rows.count, &format!("combinations of metric sets in `{name}`"))?;
    raise(&mut out.maxima.conditions, tables.conditions.len());
    raise(&mut out.maxima.events, event_rows.count);
    raise(&mut out.maxima.reads, reads.count);
    raise(&mut out.maxima.counter_rows, counters.count);
    raise(&mut out.maxima.inputs, inputs.count);

    let variant_names = generation.variants().map(|variant| out.texts.offset(variant));
    let variants = out.tables.variant_names.push_line(variant_names);
    Ok(row! {
        name: out.texts.offset(name),
        vendor: hex(tables.vendor),
        counts_all_at_once: counts_all_at_once(generation)?,
        staged_event_limit: index(out.constant_row(tables.staged_event_limit)),
        apis: add_apis(out, tables),
        blocks: add_blocks(out, tables),
        limits: out.tables.limits_rows.extend(tables.limits.iter().map(limits_row)),
        events: event_rows,
        variants: variants,
        variant_ids: variant_ids,
        counters: counters,
        former_names: writer.add_former_names(out),
        inputs: inputs,
        reads: reads,
        formulas: formulas,
        derived_constants: add_derived_constants(out, tables),
        asics: add_asics(out, tables),
        devices: add_devices(out, tables),
        registers: index(facts.map(|facts| registers::add(out, tables, facts) as u16)),
        #[only_if(!tables.conditions.is_empty())]
        conditions: out.condition_tables.condition_formulas.push_line(tables.conditions),
        #[only_if(metric_sets.is_some())]
        metric_sets: metric_sets.unwrap_or_default(),
        #[only_if(metric_sets.is_some())]
        set_masks: set_mask_rows,
    })
}

fn tables_of(catalog: Catalog, name: &str) -> &'static GenerationTables {
    let mut lowered = catalog.tables().generations.iter().filter_map(|slot| slot.1);
    lowered.find(|tables| tables.name == name).expect("the catalog has listed this generation")
}

fn counters_of_each_api(generation: Generation) -> Result<Vec<Counters>, GenerateError> {
    let open = |api| generation.catalog().by_generation(generation.name(), api);
    let opened: Result<_, _> = generation.apis().map(open).collect();
    opened.map_err(|error| GenerateError::new(format!("cannot open `{generation}`: {error}")))
}

/// Refuses a scheme of collection that the C planner does not know, as it would plan it wrongly.
fn counts_all_at_once(generation: Generation) -> Result<bool, GenerateError> {
    match generation.collection() {
        Collection::Slots => Ok(false),
        // A pass of a set counts all events of that set.
        Collection::All | Collection::Sets => Ok(true),
        other => Err(GenerateError::new(format!(
            "`{generation}` has `collection: {}`, which C tables cannot plan",
            other.name()
        ))),
    }
}

fn add_formulas(
    out: &mut Output,
    programs: &mut Programs,
    tables: &'static GenerationTables,
) -> Range {
    let formulas = (0..).map_while(|formula| tables.formula(formula));
    let ranges: Vec<_> = formulas.map(|program| programs.add(out, program, &[]).0).collect();
    out.tables.formula_rows.push_line(ranges)
}

fn add_derived_constants(out: &mut Output, tables: &GenerationTables) -> Range {
    let row = |&(constant, formula): &(u16, u16)| {
        row! { constant: out.constant_row(constant), formula: formula }
    };
    let rows = Vec::from_iter(tables.derived_constants.iter().map(row));
    out.tables.derived_constant_rows.extend(rows)
}

fn add_apis(out: &mut Output, tables: &'static GenerationTables) -> Range {
    let apis = tables.apis.iter();
    let rows =
        apis.map(|api| row! { name: out.texts.offset(api.name()), can_stream: api.streaming });
    out.tables.api_rows.extend(rows)
}

/// Adds the blocks that have limits. Those that only the full list of events has come after them.
fn add_blocks(out: &mut Output, tables: &'static GenerationTables) -> Range {
    let first = out.tables.block_rows.count();
    let limits_by_block = tables.limits.chunks(tables.apis.count());
    let mut mask_words = 0;
    for (number, (block, by_api)) in tables.blocks.iter().zip(limits_by_block).enumerate() {
        out.tables.block_rows.push(row! {
            name: out.texts.offset(block.name()),
            stage: out.texts.offset(block.detail()),
            unfiltered: number - usize::from(block.after_base),
            first_mask_word: mask_words,
            is_staged: !block.detail().is_empty(),
            is_isolated: block.isolated,
        });
        // A stage filter uses the mask of its unfiltered block.
        if block.after_base == 0 {
            mask_words += by_api.iter().map(most_instances).max().unwrap_or(0).div_ceil(64);
        }
    }
    let blocks = out.tables.block_rows.since(first);
    raise(&mut out.maxima.blocks, blocks.count);
    raise(&mut out.maxima.mask_words, mask_words);
    blocks
}

fn most_instances(shown: &Limits) -> usize {
    match shown.instances {
        InstanceCount::Hidden => 0,
        InstanceCount::Fixed(count) => count.into(),
        InstanceCount::Formula(_) => limits::INSTANCES as usize,
    }
}

/// Returns how many instances of each block a prepared selection has room for.
fn prepared_block_sizes(tables: &GenerationTables) -> Vec<usize> {
    /// This stands in where the size follows a constant. Room for every possible size would take
    /// megabytes.
    const USUAL_MOST: usize = 128;
    let size = |shown: &Limits| match shown.instances {
        InstanceCount::Formula(_) => USUAL_MOST,
        _ => most_instances(shown),
    };
    let limits_by_block = tables.limits.chunks(tables.apis.count());
    limits_by_block.map(|by_api| by_api.iter().map(size).max().unwrap_or(0)).collect()
}

fn limits_row(shown: &Limits) -> String {
    let (fixed, formula) = match shown.instances {
        InstanceCount::Hidden => (0, None),
        InstanceCount::Fixed(count) => (count, None),
        InstanceCount::Formula(formula) => (0, Some(formula)),
    };
    row! {
        fixed_instances: fixed,
        instances_formula: index(formula),
        present_formula: index(shown.present),
        working_formula: index(shown.working),
        slots: shown.slots,
        streaming_slots: shown.streaming_slots,
        is_partial: shown.partial,
    }
}

fn add_asics(out: &mut Output, tables: &'static GenerationTables) -> Range {
    let first = out.tables.asic_rows.count();
    for asic in tables.asics.iter() {
        let constant_row = |(index, value): (usize, u64)| {
            row! { constant: out.constant_row(index as u16), value: hex(value) }
        };
        let constants = Vec::from_iter(asic.constants().map(constant_row));
        let row = row! {
            constants: out.tables.asic_constant_rows.push_line(constants),
            variant: asic.variant,
            is_refused: !asic.detail().is_empty(),
            refusal: out.texts.offset(asic.detail()),
        };
        out.tables.asic_rows.push(row);
    }
    out.tables.asic_rows.since(first)
}

/// Adds a row for each revision of each device.
fn add_devices(out: &mut Output, tables: &'static GenerationTables) -> Range {
    let first = out.tables.device_rows.count();
    for device in tables.devices.iter() {
        let wanted = (tables.vendor, device.id, device.mask);
        let id_row =
            out.device_ids.partition_point(|&(vendor, id, mask, _)| (vendor, id, mask) < wanted);
        let listed = device.words().iter().map(|&revision| hex(revision));
        let any_revision = device.words().is_empty().then(|| index(None));
        for revision in listed.chain(any_revision) {
            let row = row! { id_row: id_row, revision: revision, asic: device.asic };
            out.tables.device_rows.push(row);
        }
    }
    out.tables.device_rows.since(first)
}
