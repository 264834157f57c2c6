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

/* Adds counts up. It is quick in the usual case, where they are small and none is absent. */
static double sum_of(const uint64_t *counts, struct instances instances)
{
    if (instances.mask != NULL)
        return sum_of_halves(counts, instances);

    /* Not every compiler unrolls a loop at -O2, so this one takes four counts at a time. */
    uint64_t sum = 0, bits_seen = 0;
    const uint64_t *next = counts + instances.start, *end = counts + instances.end;
    for (; end - next >= 4; next += 4) {
        sum += (next[0] + next[1]) + (next[2] + next[3]);
        bits_seen |= (next[0] | next[1]) | (next[2] | next[3]);
    }
    for (; next < end; next++) {
        sum += *next;
        bits_seen |= *next;
    }
    bool may_have_wrapped = bits_seen >= SIGN_BIT / MAX_INSTANCES;
    return may_have_wrapped ? sum_of_halves(counts, instances) : (double)(int64_t)sum;
}

static double greatest_of(const uint64_t *counts, struct instances instances)
{
    uint64_t greatest = 0;
    for (uint32_t instance = instances.start; instance < instances.end; instance++) {
        if (!is_hole(instances, instance))
            greatest = counts[instance] > greatest ? counts[instance] : greatest;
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
