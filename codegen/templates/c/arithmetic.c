/* The operators and the reductions of formulas. They give the Rust runtime's bits, without libm. */

#define SIGN_BIT ((uint64_t)1 << 63)

union double_bits {
    double number;
    uint64_t bits;
};

static double from_bits(uint64_t bits)
{
    union double_bits both = {.bits = bits};
    return both.number;
}

static uint64_t to_bits(double number)
{
    union double_bits both = {.number = number};
    return both.bits;
}

static double not_a_number(void)
{
    return from_bits(0x7ff8000000000000);
}

static double absolute(double number)
{
    return from_bits(to_bits(number) & ~SIGN_BIT);
}

static bool is_finite(double number)
{
    return to_bits(absolute(number)) < 0x7ff0000000000000;
}

/* Cuts off the fraction, and keeps the sign. From 2^52 on, every double is whole. */
static double without_fraction(double number)
{
    if (!(absolute(number) < 0x1p52))
        return number;
    return from_bits(to_bits((double)(int64_t)number) | (to_bits(number) & SIGN_BIT));
}

/* Turns a comparison into 1 or 0. It passes NaN on, so that the evaluation fails. */
static double truth(bool holds, double a, double b)
{
    if (a != a || b != b)
        return not_a_number();
    return holds ? 1.0 : 0.0;
}

/* Returns one bit of a mask. It is 0 at a position that is no whole number from 0 to 63. */
static double bit_of(uint64_t mask, double position)
{
    if (position != position)
        return not_a_number();
    if (position < 0.0 || position > 63.0 || (double)(int)position != position)
        return 0.0;
    return (int)(mask >> (int)position & 1);
}

/*
 * Rounds a product by itself. On aarch64 and elsewhere, compilers may fuse a product with a later
 * sum, which rounds once and gives other bits. GCC ignores the standard's pragma against that.
 */
static double rounded_product(double a, double b)
{
    volatile double product = a * b;
    return product;
}

/* A number, and whether a division by zero went into it. */
struct value {
    double number;
    bool divided_by_zero;
};

static struct value exact(double number)
{
    struct value value = {number, false};
    return value;
}

/* The switch has no default, so that the compiler warns of an operator that it lacks. */
static inline struct value apply(enum operator_code code, const struct value *first,
                                 const struct value *second, const struct value *third)
{
    double a = first->number, b = second->number;
    struct value result = {0.0, first->divided_by_zero | second->divided_by_zero};
    switch (code) {
    case OPERATOR_ADD: result.number = a + b; break;
    case OPERATOR_SUBTRACT: result.number = a - b; break;
    case OPERATOR_MULTIPLY: result.number = rounded_product(a, b); break;
    case OPERATOR_NEGATE: result.number = -a; break;
    case OPERATOR_ABS: result.number = absolute(a); break;
    case OPERATOR_TRUNC: result.number = without_fraction(a); break;
    case OPERATOR_MIN: result.number = b < a ? b : a; break;
    case OPERATOR_MAX: result.number = b > a ? b : a; break;
    case OPERATOR_LESS: result.number = truth(a < b, a, b); break;
    case OPERATOR_LESS_OR_EQUAL: result.number = truth(a <= b, a, b); break;
    case OPERATOR_GREATER: result.number = truth(a > b, a, b); break;
    case OPERATOR_GREATER_OR_EQUAL: result.number = truth(a >= b, a, b); break;
    case OPERATOR_EQUAL: result.number = truth(a == b, a, b); break;
    case OPERATOR_NOT_EQUAL: result.number = truth(a != b, a, b); break;
    case OPERATOR_DIVIDE:
        if (b == 0.0)
            result.divided_by_zero = true;
        else
            result.number = a / b;
        break;
    case OPERATOR_CEIL:
        result.number = without_fraction(a);
        if (result.number < a)
            result.number += 1.0;
        break;
    case OPERATOR_FLOOR:
        result.number = without_fraction(a);
        if (result.number > a)
            result.number -= 1.0;
        break;
    case OPERATOR_IF: {
        /* The branch that is not taken leaves no mark. */
        const struct value *taken = a == 0.0 ? third : second;
        result.number = taken->number;
        result.divided_by_zero = first->divided_by_zero | taken->divided_by_zero;
        break;
    }
    }
    return result;
}

/* Joins the value of one more instance to those before it. */
static struct value join(enum reduction reduction, struct value total, struct value next)
{
    total.divided_by_zero |= next.divided_by_zero;
    if (reduction == REDUCE_MAX)
        total.number = next.number > total.number ? next.number : total.number;
    else if (reduction == REDUCE_MIN)
        total.number = next.number < total.number ? next.number : total.number;
    else
        total.number += next.number;
    return total;
}

/* Adds counts of any size up. The sums of their halves cannot wrap, and only the total rounds. */
static double sum_of_halves(const uint64_t *counts, struct instances instances)
{
    uint64_t high = 0, low = 0;
    for (uint32_t instance = instances.start; instance < instances.end; instance++) {
        if (!is_hole(instances, instance)) {
            high += counts[instance] >> 32;
            low += counts[instance] & 0xffffffff;
        }
    }
    return rounded_product((double)(int64_t)high, 0x1p32) + (double)(int64_t)low;
}

/*
 * Two counts in a vector register, where the compiler offers that, and else one count. At -O2, not
 * every compiler finds vectors by itself or unrolls a loop.
 */
#ifdef __GNUC__
typedef uint64_t lanes __attribute__((vector_size(16), aligned(4), may_alias));
#else
typedef uint64_t lanes;
#endif
#define LANE_COUNT (sizeof(lanes) / sizeof(uint64_t))

union lane_counts {
    lanes all;
    uint64_t counts[LANE_COUNT];
};

/* Adds counts up, of which none is absent. It is quick in the usual case, where they are small. */
static inline double sum_of_all(const uint64_t *counts, struct instances instances)
{
    const uint64_t *next = counts + instances.start;
    size_t left = instances.end - instances.start;
    uint64_t sum = 0, bits_seen = 0;
    if (left >= 4 * LANE_COUNT) {
        union lane_counts sums = {.counts = {0}}, bits = {.counts = {0}};
        for (; left >= 4 * LANE_COUNT; left -= 4 * LANE_COUNT, next += 4 * LANE_COUNT) {
            const lanes *four = (const lanes *)next;
            sums.all += (four[0] + four[1]) + (four[2] + four[3]);
            bits.all |= (four[0] | four[1]) | (four[2] | four[3]);
        }
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            sum += sums.counts[lane];
            bits_seen |= bits.counts[lane];
        }
    }
    for (; left >= 2; left -= 2, next += 2) {
        sum += next[0] + next[1];
        bits_seen |= next[0] | next[1];
    }
    if (left > 0) {
        sum += *next;
        bits_seen |= *next;
    }
    bool may_have_wrapped = bits_seen >= SIGN_BIT / MAX_INSTANCES;
    return may_have_wrapped ? sum_of_halves(counts, instances) : (double)(int64_t)sum;
}

static double sum_of(const uint64_t *counts, struct instances instances)
{
    bool has_holes = instances.mask != NULL;
    return has_holes ? sum_of_halves(counts, instances) : sum_of_all(counts, instances);
}

static inline uint64_t greater(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static inline double greatest_of(const uint64_t *counts, struct instances instances)
{
    uint64_t greatest = 0;
    uint32_t instance = instances.start;
    for (; instances.mask == NULL && instances.end - instance >= 4; instance += 4) {
        const uint64_t *four = counts + instance;
        greatest = greater(greatest, greater(greater(four[0], four[1]), greater(four[2], four[3])));
    }
    for (; instance < instances.end; instance++) {
        if (!is_hole(instances, instance))
            greatest = greater(greatest, counts[instance]);
    }
    return (double)greatest;
}

static double least_of(const uint64_t *counts, struct instances instances)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t instance = instances.start; instance < instances.end; instance++) {
        if (!is_hole(instances, instance))
            least = counts[instance] < least ? counts[instance] : least;
    }
    return (double)least;
}

/* Reduces the counts of `count` instances, which must be at least one. */
static double reduce_counts(enum reduction reduction, const uint64_t *counts,
                            struct instances instances, uint32_t count)
{
    switch (reduction) {
    case REDUCE_MAX: return greatest_of(counts, instances);
    case REDUCE_MIN: return least_of(counts, instances);
    case REDUCE_COUNT: return count;
    case REDUCE_SUM:
    case REDUCE_AVG: break;
    }
    double sum = sum_of(counts, instances);
    return reduction == REDUCE_AVG ? sum / count : sum;
}
