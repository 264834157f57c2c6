/*
 * GPU performance counters for a driver: find a chip's counters, plan the passes that collect them,
 * list the register writes of each pass, and turn raw readings into values.
 *
 * Nothing here allocates or has global state. Any number of threads may share what they pass as
 * const. Texts are UTF-8 and stay valid forever, and names must match in letter case.
 *
 * A pointer must not be NULL, unless it is called `error` or its comment allows it.
 */

#ifndef GPUC_H
#define GPUC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The generator puts the enums and the sizes here. */

/*
 * An event or a block of one generation. Like the numbers of counters, these can change whenever
 * the tables are generated, so store names or UUIDs in files.
 */
typedef uint16_t gpuc_event;
typedef uint16_t gpuc_block;
#if GPUC_HAS_METRIC_SETS
/* A metric set of one generation. Sets are numbered from 0, and these numbers can change too. */
typedef uint16_t gpuc_metric_set;
#endif

/* Stands for no event, block, counter or revision. */
#define GPUC_NONE 0xffff

/* Errors */

typedef enum gpuc_status {
    GPUC_OK,
    /* An index, a counter, an event or a block is not one that this chip or plan has. */
    GPUC_NOT_FOUND,

    /* Lookup. */
    GPUC_UNKNOWN_DEVICE,
    GPUC_UNKNOWN_GENERATION,
    GPUC_UNKNOWN_API,
    GPUC_UNSUPPORTED_HARDWARE, /* The definitions have no generation of this vendor. */
    GPUC_UNSUPPORTED_DEVICE,   /* The definitions know the device, and refuse it. */
    GPUC_API_NOT_OFFERED,
    GPUC_NOT_COMPILED_IN, /* The generation was left out of these tables. */

    /* Topology. */
    GPUC_UNKNOWN_CONSTANT,
    GPUC_UNKNOWN_VARIANT,
    GPUC_IMPOSSIBLE_VALUE,
    GPUC_IMPOSSIBLE_INSTANCES,
    GPUC_INSTANCES_FOLLOW_CONSTANT, /* The block takes no count or mask: set its constant. */
    GPUC_MISSING_CONSTANT,
    GPUC_UNKNOWN_INSTANCES, /* A block's size follows a constant that is not known. */
    GPUC_VARIANT_NEEDED,
    GPUC_ABSENT_EVENT,

    /* Evaluation. */
    GPUC_MISSING_EVENT,
    GPUC_MISSING_INSTANCES,
    GPUC_SURPLUS_INSTANCES, /* A reading has counts past the last instance of the topology. */
    GPUC_NO_INSTANCE, /* All the instances that a formula reads are absent. */
    GPUC_MISSING_DURATION,
    GPUC_NOT_FINITE,

    /* Planning. */
    GPUC_CANNOT_STREAM,
    GPUC_NOT_STREAMING,
    GPUC_NOT_DISCRETE,
    GPUC_UNCOUNTABLE, /* An event does not fit in a pass even by itself. */

    /* Registers. */
    GPUC_STREAMING, /* There are no register facts for streaming. */
    GPUC_PARTIAL_TABLE, /* The API shows fewer instances than the hardware has. */
    GPUC_NO_FACTS,
    GPUC_NO_STAGE_MASK,
    GPUC_IMPOSSIBLE_SCOPE, /* The constants give a size that the steering register cannot reach. */
    GPUC_TOO_FEW_INSTANCES,
    GPUC_TOO_MANY_INSTANCES,
    GPUC_NO_ROOM,     /* The working and the fused-off units are more than the chip has. */
    GPUC_MASK_NEEDED, /* Some instances are fused off and must not be read: say which. */
    GPUC_TOO_FEW_SLOTS,
    GPUC_EVENT_TOO_WIDE,
    GPUC_ID_ABOVE_SLOT, /* An id fits the field, but the slot cannot count it. */
    GPUC_NOT_FITTED, /* Call gpuc_fit_to_registers first. */
    GPUC_STALE_PLAN, /* The plan was made for another generation, API or variant. */
    GPUC_BUFFER_TOO_SMALL,

    /* Conditions and metric sets. */
    GPUC_ABSENT_COUNTER,   /* The constants say that this chip lacks the counter. */
    GPUC_NEEDS_METRIC_SET, /* Narrow the chip to the set in which the counter was read. */
    GPUC_NOT_IN_METRIC_SET,
    GPUC_WRONG_SIZE,    /* The reports have another size than those of their set. */
    GPUC_OVERFLOW,      /* A total has passed 64 bits, so the reports cannot be of one stream. */
    GPUC_FOREIGN_DELTAS /* The deltas are of another generation. */
} gpuc_status;

/* What a failure is about. A field that does not apply is GPUC_NONE, NULL or 0. */
typedef struct gpuc_error {
    uint16_t counter;
    gpuc_event event;
    gpuc_block block;
    /* The name of a constant, a generation, a vendor or a scope, or why a device is refused. */
    const char *text;
    /* The first and the last of the instances that have no reading, and how many have none. */
    uint32_t first_missing, last_missing, missing_count;
} gpuc_error;

/* Returns a short phrase for a status, such as "an event has no reading". */
const char *gpuc_status_text(gpuc_status status);

/* Lookup */

/* A chip as one API shows it. Its fields are private. It holds no pointer, and may be copied. */
typedef struct gpuc_chip {
    uint16_t generation, api, asic, variant;
    bool is_fitted;
    struct gpuc_constant_state {
        uint64_t value;
        bool is_known, is_pinned;
    } constants[GPUC_MAX_CONSTANTS];
    struct gpuc_block_state {
        uint16_t named, stated_end, end;
        bool has_holes;
    } blocks[GPUC_MAX_BLOCKS];
    uint64_t masks[GPUC_MAX_MASK_WORDS];
    uint16_t counter_rows[GPUC_MAX_COUNTERS];
#if GPUC_HAS_CONDITIONS
    bool is_condition_false[GPUC_MAX_CONDITIONS];
#endif
#if GPUC_HAS_METRIC_SETS
    gpuc_metric_set metric_set;
#endif
} gpuc_chip;

/*
 * Finds the counters that a device offers through an API, such as "vulkan". `device` is a PCI id or
 * a platform id of up to 64 bits. If the revision is GPUC_NONE or not listed, the chip knows only
 * the constants on which all listed revisions agree. After a failure, the chip must not be used.
 */
gpuc_status gpuc_open_device(gpuc_chip *chip, uint32_t vendor, uint64_t device, uint32_t revision,
                             const char *api, gpuc_error *error);

/* Finds the counters of a generation, with the constants on which all its devices agree. */
gpuc_status gpuc_open_generation(gpuc_chip *chip, const char *generation, const char *api,
                                 gpuc_error *error);

/* Returns the name of the chip's generation. */
const char *gpuc_generation_name(const gpuc_chip *chip);

/* The chip that is really there */

/* Gives the value of a topology constant. */
gpuc_status gpuc_get_constant(const gpuc_chip *chip, const char *name, uint64_t *value);

/* Supplies or overrides a constant. What the definitions derive from it follows. */
gpuc_status gpuc_set_constant(gpuc_chip *chip, const char *name, uint64_t value);

/* Says which of the generation's variants the chip is. Only the ids of events depend on it. */
gpuc_status gpuc_set_variant(gpuc_chip *chip, const char *name);

/*
 * Marks as absent the instances that the chip's constants leave no room for. A count or a mask that
 * the caller sets wins, whether it is set before or after.
 */
void gpuc_fit_to_chip(gpuc_chip *chip);

/* Says that only the first `count` instances of a block and of its stage filters exist. */
gpuc_status gpuc_set_instances(gpuc_chip *chip, gpuc_block block, uint32_t count);

/* Says which instances exist: instance `i` is bit `i % 64` of `mask[i / 64]`. */
gpuc_status gpuc_set_instance_mask(gpuc_chip *chip, gpuc_block block, const uint64_t *mask,
                                   size_t word_count);

/* Tells whether an instance of a block is present. */
bool gpuc_has_instance(const gpuc_chip *chip, gpuc_block block, uint32_t instance);

/* Counters, events and blocks */

typedef struct gpuc_counter_info {
    const char *name, *group, *description;
    uint8_t uuid[16];
    gpuc_unit unit;
    gpuc_trend trend;
    bool is_discrete;    /* It can be read around a range of work. */
    bool is_streaming;   /* It can be sampled over time. */
    bool needs_duration; /* Its formula reads the sample's length. */
    size_t input_count;
    const char *title; /* Its name for people, or NULL. */
    gpuc_level level;
} gpuc_counter_info;

/* An event that a formula reads, on the present instances from `start` up to `end`. */
typedef struct gpuc_input {
    gpuc_event event;
    /* `end` is GPUC_NONE where the formula takes every instance. */
    uint32_t start, end;
} gpuc_input;

/* A known fault of a counter, or of an event that it reads. */
typedef struct gpuc_erratum {
    const char *kind, *description;
    gpuc_event event; /* GPUC_NONE where the counter itself has the fault. */
} gpuc_erratum;

typedef struct gpuc_event_info {
    const char *name;
    gpuc_block block;
    /* A streamed reading is a signed change, and formulas want the running sum. */
    bool is_signed_delta;
    bool is_level; /* Its readings are not counts that add up over time. */
} gpuc_event_info;

typedef struct gpuc_block_info {
    const char *name;
    const char *stage; /* NULL where the hardware cannot filter by shader stage. */
    gpuc_block unfiltered; /* The hardware that a stage filter works on, or else this block. */
    uint32_t slots, streaming_slots;
    /* Its instances, present or absent. It is 0 where their number is not known. */
    uint32_t instance_count;
} gpuc_block_info;

/* Lists the chip's counters, group by group, and returns how many they are. */
size_t gpuc_list_counters(const gpuc_chip *chip, gpuc_counter counters[GPUC_MAX_COUNTERS]);

/* Finds a counter of the chip by its name, or by a former name. */
gpuc_status gpuc_find_counter(const gpuc_chip *chip, const char *name, gpuc_counter *counter);

#if GPUC_HAS_CONDITIONS
/*
 * Tells whether the chip has a counter of its generation. Some exist only where a certain unit is
 * switched on. One that the chip is known to lack gives GPUC_ABSENT_COUNTER, and is neither listed
 * nor found. Where the answer depends on a constant that is not known, this gives
 * GPUC_MISSING_CONSTANT, and the counter is listed.
 */
gpuc_status gpuc_check_counter(const gpuc_chip *chip, gpuc_counter counter, gpuc_error *error);

#endif
/* Finds a block of the chip by its name. */
gpuc_status gpuc_find_block(const gpuc_chip *chip, const char *name, gpuc_block *block);

/* Describes a counter. It gives GPUC_NOT_FOUND for one that the chip does not offer. */
gpuc_status gpuc_describe_counter(const gpuc_chip *chip, gpuc_counter counter,
                                  gpuc_counter_info *info);

/* Gives one input of a counter. An event comes twice where two ranges of instances are read. */
gpuc_status gpuc_get_input(const gpuc_chip *chip, gpuc_counter counter, size_t index,
                           gpuc_input *input);

/*
 * Gives one of the faults that can affect a counter on this chip, or GPUC_NOT_FOUND past the last.
 */
gpuc_status gpuc_get_erratum(const gpuc_chip *chip, gpuc_counter counter, size_t index,
                             gpuc_erratum *erratum);

/* Describes an event. */
gpuc_status gpuc_describe_event(const gpuc_chip *chip, gpuc_event event, gpuc_event_info *info);

/* Describes a block. */
gpuc_status gpuc_describe_block(const gpuc_chip *chip, gpuc_block block, gpuc_block_info *info);

/* Returns a unit as definitions spell it, such as "percentage". */
const char *gpuc_unit_name(gpuc_unit unit);

/* Evaluation */

/*
 * The counts of one event, by instance. What stands in an absent instance's place is never read,
 * and absent instances at the end need no place. `counts` is NULL if the event was not read.
 */
typedef struct gpuc_reading {
    const uint64_t *counts;
    size_t length;
} gpuc_reading;

/* The readings of one sample, by event. A sample that is all zeros has no reading and no length. */
typedef struct gpuc_sample {
    gpuc_reading readings[GPUC_MAX_EVENTS];
    bool has_duration;
    uint64_t duration_ns;
} gpuc_sample;

typedef struct gpuc_result {
    double value; /* It is NaN unless `status` is GPUC_OK. */
    gpuc_status status;
    bool divided_by_zero; /* A division by zero, which gives 0, went into the value. */
} gpuc_result;

/* Computes the value of a counter in one sample. */
gpuc_result gpuc_evaluate(const gpuc_chip *chip, gpuc_counter counter, const gpuc_sample *sample,
                          gpuc_error *error);

/*
 * Gives each of several counters the result of gpuc_evaluate, and computes each sum that they share
 * only once. Returns the status of the first counter that has no value, or GPUC_OK.
 */
gpuc_status gpuc_evaluate_many(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                               const gpuc_sample *sample, gpuc_result *results);

/* Prepared selections */

/*
 * Some counters of one chip, ready to be evaluated on many samples. Its fields are private. It
 * holds no pointer, and may be copied. Evaluation works in it, so each thread needs its own.
 */
typedef struct gpuc_selection {
    gpuc_chip chip;
    size_t count, first_step;
    struct gpuc_selected {
        gpuc_counter counter;
        uint16_t value;
        uint8_t status; /* Unless it is GPUC_OK, it says why the counter has no steps. */
    } selected[GPUC_MAX_COUNTERS];
    struct gpuc_selection_step {
        uint16_t stage, target, a, b, c;
        uint16_t longest; /* The most counts that a step takes without a look at the surplus. */
        uint16_t earlier; /* While steps are added, the one before with the same hash. */
    } steps[GPUC_MAX_STEPS];
    double numbers[GPUC_MAX_STEPS];
    uint8_t marks[GPUC_MAX_STEPS];
#if GPUC_HAS_RAW_SAMPLES
    struct gpuc_column {
        uint16_t block, id;
    } columns[GPUC_MAX_EVENTS];
    uint16_t summed_groups[GPUC_MAX_BLOCKS];
    uint64_t totals[GPUC_MAX_BLOCKS][GPUC_MAX_ROW_LENGTH];
#endif
} gpuc_selection;

/*
 * Prepares counters for the chip as it is now, so prepare them again after you change the chip. A
 * counter that cannot be evaluated gets its status in each sample, and the others still get values.
 * More than GPUC_MAX_COUNTERS counters give GPUC_BUFFER_TOO_SMALL, and an empty selection.
 */
gpuc_status gpuc_prepare(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                         gpuc_selection *selection);

/* Gives the results and the status of gpuc_evaluate_many, in a fraction of its time. */
gpuc_status gpuc_evaluate_selection(gpuc_selection *selection, const gpuc_sample *sample,
                                    gpuc_result *results);

#if GPUC_HAS_RAW_SAMPLES
/*
 * Where a buffer has the counts of one block. Each instance has a row, in which an event's id is
 * the index of its count. `rows` is NULL if the block was not read.
 */
typedef struct gpuc_rows {
    const void *const *rows;
    size_t count;
} gpuc_rows;

/* One sample of hardware that counts all events at once, as it lies in the kernel's buffer. */
typedef struct gpuc_raw_sample {
    gpuc_rows blocks[GPUC_MAX_BLOCKS];
    uint32_t count_bits; /* It is 32 or 64, for rows that are arrays of uint32_t or of uint64_t. */
    uint32_t row_length; /* It is 64 or 128. */
    bool has_duration;
    uint64_t duration_ns;
} gpuc_raw_sample;

/*
 * Evaluates a selection straight from the rows. Every counter fails if a block has fewer or more
 * rows than the chip has instances, or more than GPUC_MAX_ROWS. Another width or length than those
 * above, or hardware that counts in slots, gives GPUC_IMPOSSIBLE_VALUE.
 */
gpuc_status gpuc_evaluate_selection_raw(gpuc_selection *selection, const gpuc_raw_sample *sample,
                                        gpuc_result *results);

#endif
/* Planning */

/* One event that a pass counts, on all instances of its block. */
typedef struct gpuc_slot {
    uint32_t pass;
    uint32_t event_id; /* The id to program. Under a mode, it is the id that selects the mode. */
    gpuc_event event;
    gpuc_block block;
    uint16_t number; /* Its place among the slots of its block. */
    bool is_read;    /* It is false for a slot that only feeds the mode in the next slot. */
} gpuc_slot;

/* The passes that collect some counters. It has room for any selection, and holds no pointer. */
typedef struct gpuc_plan {
    uint32_t pass_count, slot_count;
    gpuc_slot slots[GPUC_MAX_SLOTS]; /* They are sorted by pass, block and number. */
#if GPUC_HAS_METRIC_SETS
    /* The set of each pass, if the generation has sets. */
    gpuc_metric_set metric_sets[GPUC_MAX_METRIC_SETS];
    /* No plan has fewer passes. For a generation without sets, this is at most 1. */
    uint32_t lower_bound;
#endif

    /* The other fields are private. */
    uint16_t generation, api;
    bool is_streaming;
    uint32_t input_passes[GPUC_MAX_INPUTS];
    bool has_row[GPUC_MAX_COUNTER_ROWS];
#if GPUC_HAS_METRIC_SETS
    uint8_t set_of_row[GPUC_MAX_COUNTER_ROWS];
#endif
} gpuc_plan;

/*
 * Splits counters into passes, to be read around a range of work or to be streamed. Neither the
 * order nor the repetition of the counters changes the plan. After a failure, the plan is empty.
 */
gpuc_status gpuc_plan_passes(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                             bool is_streaming, gpuc_plan *plan, gpuc_error *error);

/*
 * Gives the index of the slot from which a counter reads one of its inputs. An event may be in
 * several passes, and two replays never count exactly the same, so use this slot and no other.
 */
gpuc_status gpuc_get_source(const gpuc_chip *chip, const gpuc_plan *plan, gpuc_counter counter,
                            size_t input, uint32_t *slot);

/* The events that a pass counts in one block, as a set of their ids. It holds for all instances. */
typedef struct gpuc_enable_mask {
    uint64_t per_event[2]; /* Bit i % 64 of word i / 64 stands for the id i. */
    uint32_t per_four;     /* Bit i stands for the ids from 4 * i to 4 * i + 3. */
} gpuc_enable_mask;

/*
 * Gives the mask that switches a block's events on, for hardware that counts them all at once. It
 * is empty for a block that the pass does not use. An id of 128 or more gives
 * GPUC_IMPOSSIBLE_VALUE.
 */
gpuc_status gpuc_get_enable_mask(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass,
                                 gpuc_block block, gpuc_enable_mask *mask);

/* Registers. None of this has run on a GPU. */

/* The lists of actions of a pass, in the order in which a driver uses them. */
typedef enum gpuc_step {
    /* Bits that must be set during the pass. The other bits of these registers must stay. */
    GPUC_STEP_HOLD,
    GPUC_STEP_CONFIGURE, /* Waits, resets the counters, and selects the stage and the events. */
    GPUC_STEP_START,     /* Comes just before the workload. */
    /* Comes after the workload and before the readouts, with the steering on all instances. */
    GPUC_STEP_STOP,
    GPUC_STEP_FINISH     /* Steers to all instances again, and switches the counters off. */
} gpuc_step;

/* A value for the register at an offset in bytes. */
typedef struct gpuc_write {
    uint32_t offset, value;
} gpuc_write;

typedef enum gpuc_action_kind {
    GPUC_ACTION_WRITE,
    GPUC_ACTION_WAIT, /* Wait until all earlier work and signals are done. */
    /* Tell the counters of every block to start, to update their result registers, or to stop. */
    GPUC_ACTION_SIGNAL_START,
    GPUC_ACTION_SIGNAL_SAMPLE,
    GPUC_ACTION_SIGNAL_STOP,
    /*
     * Do GPUC_STEP_STOP and the readouts now too, and steer to all instances again. Later, take
     * these counts off the final ones, unless the event is a level.
     */
#if GPUC_HAS_PIPES
    GPUC_ACTION_BASELINE,
    /* Make the write through this pipe. An offset can mean another register on each pipe. */
    /* The generator puts a kind for each pipe here. */
#else
    GPUC_ACTION_BASELINE
#endif
} gpuc_action_kind;

/* One thing to do. A driver that meets a kind that it does not know must fail, and not skip it. */
typedef struct gpuc_action {
    gpuc_action_kind kind;
    gpuc_write write; /* It is 0 unless the action is a write. */
} gpuc_action;

/*
 * What a supplied reading takes of a pass's three timestamps: those at the top and at the bottom of
 * the pipeline before the work, and that at its bottom after the work, the end.
 */
typedef enum gpuc_timestamp {
    GPUC_TIMESTAMP_NONE,
    GPUC_TIMESTAMP_TOP,
    GPUC_TIMESTAMP_BOTTOM,
    GPUC_TIMESTAMP_END,
    GPUC_TIMESTAMP_SINCE_TOP,   /* The end minus the top. */
    GPUC_TIMESTAMP_SINCE_BOTTOM /* The end minus the bottom. */
} gpuc_timestamp;

/* How to read one instance of one slot: make the selections, then read the result registers. */
typedef struct gpuc_readout {
    uint32_t slot; /* An index into the plan's slots. */
    uint32_t instance;
    /* The driver takes this reading by its own means. The fields after `timestamp` are then 0. */
    bool is_supplied;
    gpuc_timestamp timestamp;
    bool has_instance_selection, has_result_selection, has_high;
    gpuc_write instance_selection, result_selection;
    uint32_t low, high; /* The offsets of the registers with the low and the high 32 bits. */
    uint32_t bits;      /* The width of the count. Drop the bits beyond it. */
} gpuc_readout;

/*
 * Marks as absent the instances of the plan's blocks that the steering register cannot reach on
 * this chip. Call it before the two functions below, and evaluate with the same chip.
 */
gpuc_status gpuc_fit_to_registers(gpuc_chip *chip, const gpuc_plan *plan, gpuc_error *error);

/*
 * Lists the actions of one step of a pass. Their order matters, and an offset may repeat. `count`
 * gets their number, also with GPUC_BUFFER_TOO_SMALL. `actions` may be NULL if `capacity` is 0.
 */
gpuc_status gpuc_list_actions(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass,
                              gpuc_step step, gpuc_action *actions, size_t capacity, size_t *count,
                              gpuc_error *error);

/* Lists the readouts of a pass in the same way, sorted by block, instance and slot. */
gpuc_status gpuc_list_readouts(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass,
                               gpuc_readout *readouts, size_t capacity, size_t *count,
                               gpuc_error *error);

#if GPUC_HAS_METRIC_SETS
/*
 * Metric sets
 *
 * Some hardware counts in fixed configurations. The set decides what each event counts, so a
 * counter has a formula only within a set, and a pass is a set. A chip that is not narrowed to a
 * set lists and plans the counters of all sets, gives the inputs of the first set that has a
 * counter, and cannot evaluate a sample.
 */

typedef struct gpuc_metric_set_info {
    const char *name;
    const char *guid;   /* The 36 characters under which a kernel knows its configuration. */
    const char *layout; /* The name of its reports' layout. */
    size_t report_size;
    /* Where a report has the 32 bits that name the context which was running, if it has them. */
    bool has_context;
    size_t context_offset;
} gpuc_metric_set_info;

/* Returns the number of the generation's sets. It is 0 unless the hardware counts in sets. */
size_t gpuc_count_metric_sets(const gpuc_chip *chip);

/* Finds a set of the chip's generation by its name. */
gpuc_status gpuc_find_metric_set(const gpuc_chip *chip, const char *name, gpuc_metric_set *set);

/* Describes a set. */
gpuc_status gpuc_describe_metric_set(const gpuc_chip *chip, gpuc_metric_set set,
                                     gpuc_metric_set_info *info);

/*
 * Narrows the chip to one set, or widens it to all with GPUC_NONE. A narrowed chip has only that
 * set's counters, with the formulas, inputs and errata that they have there.
 */
gpuc_status gpuc_narrow_to_metric_set(gpuc_chip *chip, gpuc_metric_set set);

/* Returns the set that the chip is narrowed to, or GPUC_NONE. */
gpuc_metric_set gpuc_current_metric_set(const gpuc_chip *chip);

/* Tells whether a set has a counter, on any chip of the generation. */
bool gpuc_is_in_metric_set(const gpuc_chip *chip, gpuc_metric_set set, gpuc_counter counter);

/*
 * Gives the set in which a plan reads a counter. Narrow the chip to it for gpuc_get_source and
 * gpuc_evaluate.
 */
gpuc_status gpuc_get_planned_set(const gpuc_chip *chip, const gpuc_plan *plan, gpuc_counter counter,
                                 gpuc_metric_set *set);

/* The writes of one kind that configure a set. */
typedef struct gpuc_register_list {
    const char *kind; /* As the definitions spell it. A kernel may take each kind apart. */
    size_t write_count;
    size_t first_word; /* This field is private. */
} gpuc_register_list;

/*
 * Gives the lists that configure a set on this chip, with at most one of each kind. It fails if the
 * choice depends on a constant that is not known. GPUC_STEP_CONFIGURE has the same writes.
 */
gpuc_status gpuc_list_register_lists(const gpuc_chip *chip, gpuc_metric_set set,
                                     gpuc_register_list lists[GPUC_MAX_REGISTER_LISTS],
                                     size_t *count, gpuc_error *error);

/* Copies the writes of a list, or none if they do not fit. Their order matters. */
gpuc_status gpuc_copy_writes(const gpuc_register_list *list, gpuc_write *writes, size_t capacity);

/* Reports: snapshots of a set's free-running events. All their numbers are little-endian. */

/* Where a report has one event. The count wraps around at 2 to the power of `bits`. */
typedef struct gpuc_report_field {
    gpuc_event event;
    uint32_t offset, bits;
    /* Where the bits from 32 up are, if they stand apart from those at `offset`. */
    bool has_high_byte;
    uint32_t high_byte;
} gpuc_report_field;

/* Gives one field of a set's reports, or GPUC_NOT_FOUND past the last. */
gpuc_status gpuc_get_report_field(const gpuc_chip *chip, gpuc_metric_set set, size_t index,
                                  gpuc_report_field *field);

/* Gives the number under which an interface, such as "i915" or "xe", knows a set's layout. */
gpuc_status gpuc_get_layout_id(const gpuc_chip *chip, gpuc_metric_set set, const char *kernel,
                               uint32_t *id);

/* What each event of a set has counted. Its fields are private. It holds no pointer. */
typedef struct gpuc_deltas {
    uint16_t generation;
    gpuc_metric_set metric_set;
    bool has_overflowed;
    bool has_count[GPUC_MAX_EVENTS];
    uint64_t counts[GPUC_MAX_EVENTS];
} gpuc_deltas;

/* Starts with 0 for each event of a set's reports. Call it again for the next measurement. */
gpuc_status gpuc_start_deltas(const gpuc_chip *chip, gpuc_metric_set set, gpuc_deltas *deltas);

/*
 * Adds what was counted between two reports of `size` bytes each, which need no alignment. One wrap
 * between them does no harm, but a second goes unseen. So over a long time, add each pair of
 * consecutive reports, and evaluate once. After GPUC_OVERFLOW, no event has a count.
 */
gpuc_status gpuc_add_reports(gpuc_deltas *deltas, const void *start, const void *end, size_t size);

/* Finds an event by its name, among those that the counters read and that the reports have. */
gpuc_status gpuc_find_event(const gpuc_chip *chip, gpuc_block block, const char *name,
                            gpuc_event *event);

/* Gives an event a count that the driver has taken by other means, in place of the reports'. */
gpuc_status gpuc_set_delta(gpuc_deltas *deltas, gpuc_event event, uint64_t count);

/* Gives an event's count, or GPUC_MISSING_EVENT if neither the reports nor the driver gave one. */
gpuc_status gpuc_get_delta(const gpuc_deltas *deltas, gpuc_event event, uint64_t *count);

/*
 * Computes a counter's value with the formula of the set that gave the deltas. The chip may be
 * narrowed to any set or to none. This is quickest if it is narrowed to that set.
 */
gpuc_result gpuc_evaluate_deltas(const gpuc_chip *chip, gpuc_counter counter,
                                 const gpuc_deltas *deltas, gpuc_error *error);

/* Does the same for several counters, as gpuc_evaluate_many does. */
gpuc_status gpuc_evaluate_many_deltas(const gpuc_chip *chip, const gpuc_counter *counters,
                                      size_t count, const gpuc_deltas *deltas,
                                      gpuc_result *results);

/*
 * Does the same for a prepared selection, in a fraction of the time. Its chip must have been
 * narrowed to the set of the deltas, or every counter gives GPUC_NEEDS_METRIC_SET.
 */
gpuc_status gpuc_evaluate_selection_deltas(gpuc_selection *selection, const gpuc_deltas *deltas,
                                           gpuc_result *results);

#endif
#ifdef __cplusplus
}
#endif

#endif
