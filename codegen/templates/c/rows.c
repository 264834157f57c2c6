/*
 * The rows of the tables.
 *
 * No row holds a pointer, so the tables need no relocation. A text is an offset into `texts`, and a
 * list is a range of rows in another table. The rows of all generations share the tables, and an
 * index of 16 bits counts from the generation's first row. A row begins with a scalar, so that
 * `{0}` can fill an empty table without a warning.
 */

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "fast math changes the values of counters: compile this file with -fno-fast-math"
#endif

#define NONE GPUC_NONE
/* The id of an event on a variant that lacks it. */
#define ABSENT 0xffffffff
#define TEXT(number) offsetof(struct texts, text_##number)

typedef table_index text_offset;

struct range {
    table_index first, count;
};

struct vendor_row {
    uint32_t id;
    text_offset name, title;
    bool is_supported;
};

struct constant_row {
    uint64_t min, max;
    text_offset name;
    uint32_t vendor;
    bool has_vendor; /* Only the generations of `vendor` have the constant. */
};

/* A device id. It matches under the mask of its family. */
struct id_row {
    uint32_t low_half;
    uint16_t family, known_generation;
};

/* What many device ids have in common. */
struct id_family_row {
    uint64_t mask;
    uint32_t vendor, high_half;
};

/* A generation of the definitions, even one that is left out of these tables. */
struct known_generation_row {
    text_offset name;
    uint16_t generation; /* A row of `generation_rows`, or NONE. */
};

struct generation_row {
    text_offset name;
    uint32_t vendor;
    bool counts_all_at_once;
    uint16_t staged_event_limit; /* A constant, or NONE. */
    struct range apis, blocks, limits, events, variants, variant_ids, counters, former_names;
    struct range inputs, reads, formulas, derived_constants, asics, devices;
    uint16_t registers; /* A row of `register_rows`, or NONE. */
#if GPUC_HAS_CONDITIONS
    struct range conditions;
#endif
#if GPUC_HAS_METRIC_SETS
    struct range metric_sets, set_masks;
#endif
};

struct api_row {
    text_offset name;
    bool can_stream;
};

struct block_row {
    text_offset name, stage;
    uint16_t unfiltered;
    uint16_t first_mask_word; /* Where a chip keeps the mask of its instances. */
    bool is_staged, is_isolated;
};

/* What one API shows of one block. Each block has a row for each API. */
struct limits_row {
    /* The API hides the block if it has neither a fixed number of instances nor a formula. */
    uint16_t fixed_instances, instances_formula;
    /* The formulas for how many of them a chip has, and for how many of those are switched on. */
    uint16_t present_formula, working_formula;
    uint8_t slots, streaming_slots;
    bool is_partial;
};

/* Events are sorted by block, and the forms of an event under a mode come right after it. */
struct event_row {
    text_offset name;
    uint32_t id;
    uint16_t block;
    uint16_t plain; /* Under a mode, the event that the slot before must count; else NONE. */
    uint16_t pass_group;
    uint8_t timestamp;
    bool is_signed_delta, is_level;
};

/* The id of an event on a variant where it is not the usual one. */
struct variant_id_row {
    uint16_t event, variant;
    uint32_t id;
};

/* A counter has one row for each set of APIs on which it is the same. Its rows are adjacent. */
struct counter_row {
    text_offset name, group, description;
    uint8_t uuid[16];
    struct range program, inputs, errata;
    uint16_t counter;
    uint16_t apis; /* A bit for each API of the generation. */
    uint8_t unit, trend;
    bool is_discrete, is_streaming, needs_duration;
#if GPUC_HAS_LABELS
    uint8_t level;
    text_offset title; /* It is empty where the counter has none. */
#endif
#if GPUC_HAS_CONDITIONS
    uint8_t condition; /* One more than its place among the generation's conditions, or 0. */
#endif
#if GPUC_HAS_METRIC_SETS
    /*
     * In a generation with metric sets, a counter has a row for each formula, and only the first
     * has an API. These are the masks of the sets with this formula, and of all with the counter.
     */
    uint16_t sets_of_formula, sets_of_counter;
#endif
};

struct former_name_row {
    text_offset name;
    uint16_t counter, renamed_to;
};

struct erratum_row {
    text_offset kind, description;
    struct range asics; /* It is empty where all ASICs have the fault. */
    uint16_t event, apis;
#if GPUC_HAS_METRIC_SETS
    uint16_t sets; /* In a generation with metric sets, the mask of those in which it holds. */
#endif
#if GPUC_HAS_CONDITIONS
    uint8_t condition; /* As in a counter's row. */
#endif
};

/* A reduction of an event over a range of instances. Counters that share one share its row. */
struct read_row {
    uint16_t event;
    uint16_t block; /* It is never a stage filter. */
    uint16_t start, end;
    uint8_t reduction;
};

struct derived_constant_row {
    uint16_t constant, formula;
};

struct asic_row {
    text_offset refusal;
    struct range constants;
    uint16_t variant;
    bool is_refused;
};

struct asic_constant_row {
    uint64_t value;
    uint16_t constant;
};

struct device_row {
    table_index id_row;
    uint16_t revision; /* NONE stands for every revision that no other row lists. */
    uint16_t asic;
};

struct register_row {
    bool has_steering;
    bool has_cues; /* Its actions include waits or signals. */
    gpuc_write broadcast; /* The write that steers to all instances. */
    struct range stage_registers, stage_masks, scopes, banks, actions;
#if GPUC_HAS_PIPES
    struct range pipes; /* Rows of `pipe_kinds`, which give the kind of each pipe's writes. */
#endif
};

struct stage_mask_row {
    text_offset stage;
    uint32_t mask;
};

/* A level of the chip, such as an engine. It fills one field of the steering register. */
struct scope_row {
    text_offset name;
    struct range codes; /* The code of each member. If it is empty, they are 0, 1, 2 and so on. */
    uint32_t with;      /* Further bits of the steering value. */
    /* Its members in each member of `within`, and the same with the skipped ones. */
    uint16_t count_formula, room_formula;
    uint16_t working_formula; /* The members of the whole chip that work. */
    uint16_t within; /* The scope around it, or NONE. */
    uint16_t skip;   /* The constant whose bits mark the codes that no member has, or NONE. */
    uint8_t shift, width;
    bool misreads_absent; /* A read of a fused-off member gives a wrong count, and not 0. */
};

/* One set of registers of a block. The first whose condition holds is used. */
struct bank_row {
    uint64_t when_value;
    struct range slots, actions;
    uint16_t block, when_constant, scope;
    bool is_supplied, zeroes_results;
#if GPUC_HAS_PIPES
    uint8_t pipe_bits; /* A bit for each of the generation's pipes through which it is configured. */
#endif
};

struct slot_row {
    uint32_t select, with, zero, low, high;
    uint32_t max_id; /* The greatest id that it can count, even if the field holds more. */
    gpuc_write before_read;
#if GPUC_HAS_ALSO_SELECT
    struct range also_select; /* Rows of `further_selects`, which get the value of `select`. */
#endif
    uint8_t event_shift, event_width, result_bits;
    bool has_zero, has_high, has_before_read;
};

struct action_row {
    uint8_t step, kind;
    gpuc_write write;
};

#if GPUC_HAS_METRIC_SETS
/* A bit for each set. A generation's masks are sorted by their number of sets, then by value. */
struct set_mask {
    uint64_t low, high;
};

struct metric_set_row {
    text_offset name, guid;
    struct range choices;
    table_index layout;
};

/*
 * A register list that a set may use. Of those of one kind that apply, the last is used. Its words
 * are runs: an offset, a number of values, and then the values to write there.
 */
struct choice_row {
    text_offset kind;
    table_index first_word;
    uint16_t write_count;
    uint16_t condition; /* A formula, or NONE if the list applies to every chip. */
};

struct layout_row {
    text_offset name;
    struct range runs, ids;
    uint16_t block, size;
    uint16_t context_offset; /* It is NONE if a report names no context. */
    bool has_event[GPUC_MAX_EVENTS];
};

/* Fields of one width, which are adjacent in a report and among the events. */
struct field_run_row {
    uint16_t first_event, offset;
    uint16_t high_byte; /* Where the bits from 32 up stand, in a byte for each field, or NONE. */
    uint8_t count, bits;
    uint8_t stride; /* The bytes that each field takes from `offset` on: 4 or 8. */
};

struct layout_id_row {
    text_offset kernel;
    uint32_t id;
};

#endif
/*
 * A program is a list of operations of 32 bits. Each leaves its result in the slot of its own
 * position, and reads only earlier slots. The low bits are the opcode, and the others hold either
 * one argument or three fields.
 */
#define OPCODE_BITS 5
#define FIELD_BITS 9
#define PACK(opcode, argument) ((uint32_t)(opcode) | (uint32_t)(argument) << OPCODE_BITS)
#define FIELDS(a, b, c) \
    ((uint32_t)(a) | (uint32_t)(b) << FIELD_BITS | (uint32_t)(c) << 2 * FIELD_BITS)

enum opcode {
    OPCODE_INTEGER,
    OPCODE_NUMBER,
    OPCODE_CONSTANT,
    OPCODE_DURATION,
    OPCODE_READ,
    OPCODE_EACH,
    OPCODE_ELEMENT,
    OPCODE_BIT,
    FIRST_OPERATOR
};

#define INTEGER(value) PACK(OPCODE_INTEGER, value)
#define NUMBER(row) PACK(OPCODE_NUMBER, row)
#define CONSTANT(row) PACK(OPCODE_CONSTANT, row)
#define DURATION PACK(OPCODE_DURATION, 0)
#define READ(row) PACK(OPCODE_READ, row)
/*
 * Runs the next `length` operations, its body, for each instance, and reduces the last one. Those
 * with the same `number` have the same result, if that number is below MAX_BODIES.
 */
#define EACH(reduction, length, number) \
    PACK(OPCODE_EACH, FIELDS(length, REDUCE_##reduction, number))
/* In a body, the count of the current instance. */
#define ELEMENT(row) PACK(OPCODE_ELEMENT, row)
/* One bit of a constant. It reads the constant itself, since a double cannot hold every mask. */
#define BIT(constant, position) PACK(OPCODE_BIT, FIELDS(constant, position, 0))
/* An operator of fewer than three operands repeats its first. */
#define APPLY(name, a, b, c) PACK(OPERATOR_##name, FIELDS(a, b, c))
