/*
 * Answers questions about generated C tables, so that tests in Rust can judge the answers.
 *
 * It reads commands from its standard input, and prints one line for each. Items within a line end
 * with ';'. `script.rs` writes the commands.
 */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gpuc.h"

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), abort()))
#define MUST(call) REQUIRE((call) == GPUC_OK)

/* The test takes the names of the statuses from the header. */
static const char *const status_names[] = {
#include "status_names.inc"
};

static gpuc_chip chip;
static gpuc_sample sample;
static gpuc_plan plan;
static gpuc_error error;

struct word {
    char text[128];
};

static struct word next_word(void)
{
    struct word word = {""};
    return scanf("%127s", word.text) == 1 ? word : (struct word){""};
}

/* Reads a hexadecimal number. There are millions, and the sanitisers make scanf slow. */
static uint64_t next_number(void)
{
    uint64_t number = 0;
    int letter = getchar();
    while (letter == ' ')
        letter = getchar();
    for (; letter > ' '; letter = getchar())
        number = number * 16 + (uint64_t)(letter <= '9' ? letter - '0' : letter - 'a' + 10);
    return number;
}

/* Reads a length and that many numbers. They get no spare room, so reading past them is caught. */
static gpuc_reading next_numbers(void)
{
    size_t length = next_number();
    uint64_t *numbers = malloc(length > 0 ? length * sizeof *numbers : 1);
    for (size_t index = 0; index < length; index++)
        numbers[index] = next_number();
    return (gpuc_reading){numbers, length};
}

static gpuc_block next_block(void)
{
    gpuc_block block;
    MUST(gpuc_find_block(&chip, next_word().text, &block));
    return block;
}

static gpuc_event next_event(void)
{
    gpuc_block block = next_block();
    struct word name = next_word();
    for (gpuc_event event = 0;; event++) {
        gpuc_event_info info;
        REQUIRE(event < GPUC_MAX_EVENTS);
        bool exists = gpuc_describe_event(&chip, event, &info) == GPUC_OK;
        if (exists && info.block == block && strcmp(info.name, name.text) == 0)
            return event;
    }
}

static gpuc_counter next_counter(void)
{
    gpuc_counter counter;
    MUST(gpuc_find_counter(&chip, next_word().text, &counter));
    return counter;
}

static gpuc_block_info block_info(gpuc_block block)
{
    gpuc_block_info info;
    MUST(gpuc_describe_block(&chip, block, &info));
    return info;
}

static gpuc_counter_info counter_info(gpuc_counter counter)
{
    gpuc_counter_info info;
    MUST(gpuc_describe_counter(&chip, counter, &info));
    return info;
}

static void print_event(gpuc_event event)
{
    gpuc_event_info info;
    MUST(gpuc_describe_event(&chip, event, &info));
    printf(" %s.%s", block_info(info.block).name, info.name);
}

/* Prints free text so that it has no ';' and no line end. */
static void print_text(const char *text)
{
    putchar(' ');
    for (; *text != '\0'; text++)
        putchar(*text == ';' || *text == '\n' ? '_' : *text);
}

static void print_status(gpuc_status status)
{
    REQUIRE(gpuc_status_text(status)[0] != '\0');
    fputs(status_names[status], stdout);
}

/* Prints a status and what its error is about, and tells whether the call has succeeded. */
static bool print_outcome(gpuc_status status)
{
    print_status(status);
    if (error.event != GPUC_NONE)
        print_event(error.event);
    else if (error.block != GPUC_NONE)
        printf(" %s", block_info(error.block).name);
    if (error.text != NULL)
        print_text(error.text);
    if (error.missing_count > 0)
        printf(" %u %u %u", error.first_missing, error.last_missing, error.missing_count);
    return status == GPUC_OK;
}

static void open_device(void)
{
    uint32_t vendor = (uint32_t)next_number();
    uint64_t device = next_number();
    uint32_t revision = (uint32_t)next_number();
    if (print_outcome(gpuc_open_device(&chip, vendor, device, revision, next_word().text, &error)))
        printf(" %s", gpuc_generation_name(&chip));
}

static void open_generation(void)
{
    struct word name = next_word();
    if (print_outcome(gpuc_open_generation(&chip, name.text, next_word().text, &error)))
        printf(" %s", gpuc_generation_name(&chip));
}

static void set_constant(void)
{
    struct word name = next_word();
    print_status(gpuc_set_constant(&chip, name.text, next_number()));
}

static void set_variant(void)
{
    print_status(gpuc_set_variant(&chip, next_word().text));
}

static void fit(void)
{
    gpuc_fit_to_chip(&chip);
}

static void set_instances(void)
{
    gpuc_block block = next_block();
    print_status(gpuc_set_instances(&chip, block, (uint32_t)next_number()));
}

static void set_mask(void)
{
    gpuc_block block = next_block();
    gpuc_reading mask = next_numbers();
    print_status(gpuc_set_instance_mask(&chip, block, mask.counts, mask.length));
    free((void *)mask.counts);
}

static void print_constants(void)
{
    for (uint64_t left = next_number(); left > 0; left--) {
        struct word name = next_word();
        uint64_t value;
        if (gpuc_get_constant(&chip, name.text, &value) == GPUC_OK)
            printf("%s %" PRIu64 ";", name.text, value);
    }
}

static void print_blocks(void)
{
    for (gpuc_block block = 0; block < GPUC_MAX_BLOCKS; block++) {
        gpuc_block_info info;
        if (gpuc_describe_block(&chip, block, &info) != GPUC_OK)
            continue;
        printf("%s %s %s %u %u %u ", info.name, block_info(info.unfiltered).name,
               info.stage != NULL ? info.stage : "-", info.slots, info.streaming_slots,
               info.instance_count);
        for (uint32_t instance = 0; instance <= info.instance_count; instance++)
            putchar(gpuc_has_instance(&chip, block, instance) ? '1' : '0');
        putchar(';');
    }
}

static void print_counter(gpuc_counter counter)
{
    gpuc_counter_info info = counter_info(counter);
    const char *trend = info.trend == GPUC_TREND_NONE            ? "-"
                        : info.trend == GPUC_TREND_HIGHER_BETTER ? "higher_better"
                                                                 : "lower_better";
    printf("%s %s %s %d%d%d ", info.name, gpuc_unit_name(info.unit), trend, info.is_discrete,
           info.is_streaming, info.needs_duration);
    for (size_t index = 0; index < sizeof info.uuid; index++)
        printf("%02x", info.uuid[index]);
    print_text(info.group);
    print_text(info.description);
    if (info.title != NULL) {
        printf(" title");
        print_text(info.title);
    }
    printf("%s", info.level == GPUC_LEVEL_NOVICE                 ? " novice"
                 : info.level == GPUC_LEVEL_ADVANCED_APPLICATION ? " advanced_application"
                 : info.level == GPUC_LEVEL_ADVANCED_SYSTEM      ? " advanced_system"
                                                                 : "");
    gpuc_input input;
    for (size_t index = 0; gpuc_get_input(&chip, counter, index, &input) == GPUC_OK; index++) {
        print_event(input.event);
        printf(" %u..%u", input.start, input.end);
    }
    gpuc_erratum erratum;
    for (size_t index = 0; gpuc_get_erratum(&chip, counter, index, &erratum) == GPUC_OK; index++) {
        print_text(erratum.kind);
        print_text(erratum.description);
        if (erratum.event != GPUC_NONE)
            print_event(erratum.event);
    }
    putchar(';');
}

static void print_counters(void)
{
    gpuc_counter counters[GPUC_MAX_COUNTERS];
    size_t count = gpuc_list_counters(&chip, counters);
    for (size_t index = 0; index < count; index++)
        print_counter(counters[index]);
}

static void find(void)
{
    fputs(counter_info(next_counter()).name, stdout);
}

static void set_reading(void)
{
    gpuc_reading *reading = &sample.readings[next_event()];
    free((void *)reading->counts);
    *reading = next_numbers();
}

static void set_duration(void)
{
    sample.has_duration = true;
    sample.duration_ns = next_number();
}

static void clear_sample(void)
{
    for (size_t event = 0; event < GPUC_MAX_EVENTS; event++)
        free((void *)sample.readings[event].counts);
    memset(&sample, 0, sizeof sample);
}

static uint64_t bits_of(double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

#include "probe_selection.c"

/* Evaluates every counter in all three ways, which must agree. */
static void evaluate(void)
{
    gpuc_counter counters[GPUC_MAX_COUNTERS];
    gpuc_result together[GPUC_MAX_COUNTERS];
    size_t count = gpuc_list_counters(&chip, counters);
    gpuc_status overall = gpuc_evaluate_many(&chip, counters, count, &sample, together);
    prepare(&chip, counters, count);
    REQUIRE(gpuc_evaluate_selection(&selection, &sample, prepared) == overall);
    gpuc_status first_failure = GPUC_OK;
    for (size_t index = 0; index < count; index++) {
        gpuc_result alone = gpuc_evaluate(&chip, counters[index], &sample, &error);
        require_same_result(alone, together[index]);
        require_same_result(alone, prepared[index]);
        printf("%s ", counter_info(counters[index]).name);
        if (print_outcome(alone.status))
            printf(" %" PRIx64 " %d", bits_of(alone.value), alone.divided_by_zero);
        else
            REQUIRE(alone.value != alone.value && error.counter == counters[index]);
        putchar(';');
        first_failure = first_failure != GPUC_OK ? first_failure : alone.status;
    }
    REQUIRE(overall == first_failure);
    REQUIRE(gpuc_evaluate(&chip, GPUC_NO_COUNTER, &sample, NULL).status == GPUC_NOT_FOUND);
}

/* Plans some counters, and prints the slots and then the source of each input. */
static void make_plan(void)
{
    gpuc_counter counters[2 * GPUC_MAX_COUNTERS];
    bool is_streaming = next_number() != 0;
    size_t count = next_number();
    for (size_t index = 0; index < count; index++)
        counters[index] = next_counter();
    if (!print_outcome(gpuc_plan_passes(&chip, counters, count, is_streaming, &plan, &error)))
        return;
    printf(" %u;", plan.pass_count);
    for (const gpuc_slot *slot = plan.slots; slot < plan.slots + plan.slot_count; slot++) {
        printf("slot %u %u %u %d", slot->pass, slot->number, slot->event_id, slot->is_read);
        print_event(slot->event);
        putchar(';');
    }
    for (size_t index = 0; index < count; index++) {
        uint32_t slot;
        printf("sources");
        size_t input = 0;
        while (gpuc_get_source(&chip, &plan, counters[index], input++, &slot) == GPUC_OK)
            printf(" %u", slot);
        putchar(';');
    }
}

/* Prints a block's enable mask in one pass of the last plan. */
static void print_enable_mask(void)
{
    uint32_t pass = (uint32_t)next_number();
    gpuc_enable_mask mask;
    gpuc_status status = gpuc_get_enable_mask(&chip, &plan, pass, next_block(), &mask);
    print_status(status);
    if (status == GPUC_OK)
        printf(" %016" PRIx64 "%016" PRIx64 " %" PRIx32, mask.per_event[1], mask.per_event[0],
               mask.per_four);
}

static void print_write(bool exists, gpuc_write write)
{
    if (exists)
        printf(" %x=%x", write.offset, write.value);
}

/* Asks first for the size, so that the buffer has no spare room. */
static void print_actions(uint32_t pass, gpuc_step step)
{
    static const char *const cue_names[] = {
        [GPUC_ACTION_WAIT] = "Wait",
        [GPUC_ACTION_SIGNAL_START] = "Signal(Start)",
        [GPUC_ACTION_SIGNAL_SAMPLE] = "Signal(Sample)",
        [GPUC_ACTION_SIGNAL_STOP] = "Signal(Stop)",
        [GPUC_ACTION_BASELINE] = "Baseline",
#ifdef WITH_PIPES
        [GPUC_ACTION_WRITE_ON_BR] = "BR",
        [GPUC_ACTION_WRITE_ON_BV] = "BV",
#endif
    };
    size_t count;
    gpuc_status status = gpuc_list_actions(&chip, &plan, pass, step, NULL, 0, &count, NULL);
    REQUIRE(status == (count > 0 ? GPUC_BUFFER_TOO_SMALL : GPUC_OK));
    gpuc_action *actions = malloc(count * sizeof *actions + 1);
    MUST(gpuc_list_actions(&chip, &plan, pass, step, actions, count, &count, NULL));
    printf("step");
    for (const gpuc_action *action = actions; action < actions + count; action++) {
        bool has_pipe = action->kind > GPUC_ACTION_BASELINE;
        print_write(action->kind == GPUC_ACTION_WRITE || has_pipe, action->write);
        if (action->kind != GPUC_ACTION_WRITE)
            printf(" %s", cue_names[action->kind]);
    }
    putchar(';');
    free(actions);
}

static void print_readouts(uint32_t pass)
{
    static const char *const timestamp_names[] = {
        [GPUC_TIMESTAMP_NONE] = "none",
        [GPUC_TIMESTAMP_TOP] = "top",
        [GPUC_TIMESTAMP_BOTTOM] = "bottom",
        [GPUC_TIMESTAMP_END] = "end",
        [GPUC_TIMESTAMP_SINCE_TOP] = "since_top",
        [GPUC_TIMESTAMP_SINCE_BOTTOM] = "since_bottom",
    };
    size_t count;
    gpuc_status status = gpuc_list_readouts(&chip, &plan, pass, NULL, 0, &count, NULL);
    REQUIRE(status == GPUC_BUFFER_TOO_SMALL);
    gpuc_readout *readouts = malloc(count * sizeof *readouts);
    MUST(gpuc_list_readouts(&chip, &plan, pass, readouts, count, &count, NULL));
    for (const gpuc_readout *readout = readouts; readout < readouts + count; readout++) {
        printf("%s %u", readout->is_supplied ? "supplied" : "readout", readout->instance);
        print_event(plan.slots[readout->slot].event);
        print_write(readout->has_instance_selection, readout->instance_selection);
        print_write(readout->has_result_selection, readout->result_selection);
        if (!readout->is_supplied)
            printf(" %x %u", readout->low, readout->bits);
        else
            printf(" %s", timestamp_names[readout->timestamp]);
        if (readout->has_high)
            printf(" %x", readout->high);
        putchar(';');
    }
    free(readouts);
}

/* Prints the registers of one pass of the last plan. */
static void print_registers(void)
{
    uint32_t pass = (uint32_t)next_number();
    size_t count;
    gpuc_status status = gpuc_fit_to_registers(&chip, &plan, NULL);
    if (status == GPUC_OK)
        status = gpuc_list_readouts(&chip, &plan, pass, NULL, 0, &count, NULL);
    if (status != GPUC_BUFFER_TOO_SMALL) {
        print_status(status);
        return;
    }
    for (int step = GPUC_STEP_HOLD; step <= GPUC_STEP_FINISH; step++)
        print_actions(pass, (gpuc_step)step);
    print_readouts(pass);
}

#include "probe_sets.c"

static const struct command {
    const char *name;
    void (*run)(void);
} commands[] = {
    {"device", open_device},
    {"generation", open_generation},
    {"constant", set_constant},
    {"variant", set_variant},
    {"fit", fit},
    {"instances", set_instances},
    {"mask", set_mask},
    {"constants", print_constants},
    {"blocks", print_blocks},
    {"counters", print_counters},
    {"find", find},
    {"reading", set_reading},
    {"duration", set_duration},
    {"clear", clear_sample},
    {"evaluate", evaluate},
    {"leftovers", print_leftovers},
    {"misprepare", prepare_wrongly},
#if GPUC_HAS_RAW_SAMPLES
    {"raw", evaluate_raw},
#endif
    {"plan", make_plan},
    {"enable", print_enable_mask},
    {"registers", print_registers},
#if GPUC_HAS_CONDITIONS
    {"conditions", print_conditions},
#endif
#if GPUC_HAS_METRIC_SETS
    {"sets", print_sets},
    {"narrow", narrow},
    {"members", print_members},
    {"lists", print_register_lists},
    {"cover", make_cover},
    {"start", start_deltas},
    {"reports", add_reports},
    {"delta", set_delta},
    {"deltas", print_deltas},
    {"values", evaluate_deltas},
#endif
    {NULL, NULL},
};

int main(void)
{
    for (struct word word = next_word(); word.text[0] != '\0'; word = next_word()) {
        const struct command *command = commands;
        while (command->name != NULL && strcmp(command->name, word.text) != 0)
            command++;
        REQUIRE(command->name != NULL);
        command->run();
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
