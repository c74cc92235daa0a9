/* Small arithmetic that every layer needs. */
#ifndef HEXBARROW_BASE_UTIL_H
#define HEXBARROW_BASE_UTIL_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* The remainder in [0, divisor), also of a negative value. `divisor` is positive. */
static inline int floor_mod(int value, int divisor)
{
    int remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

/* The quotient rounded down, also of a negative value. `divisor` is positive. */
static inline int floor_div(int value, int divisor)
{
    return (value - floor_mod(value, divisor)) / divisor;
}

#endif
