#include "ui/draw/pigment.h"

#include "base/util.h"

enum {
    FIRST_OF_CUBE = 16,
    FIRST_GREY = 232,
    GREY_COUNT = 24,
};

static int channel(uint32_t rgb, int nth)
{
    return (int)(rgb >> (16 - 8 * nth) & 0xff);
}

static uint32_t rgb_of(int red, int green, int blue)
{
    return (uint32_t)(int_min(red, 0xff) << 16 | int_min(green, 0xff) << 8 | int_min(blue, 0xff));
}

uint32_t pigment_rgb(Pigment pigment)
{
    static const uint32_t BASIC[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                     0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                     0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int CUBE[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    uint32_t number = pigment - 1;
    if (pigment & PIGMENT_RGB) {
        return pigment - PIGMENT_RGB;
    }
    if (number < FIRST_OF_CUBE) {
        return BASIC[number];
    }
    if (number >= FIRST_GREY) {
        return (8 + 10 * (number - FIRST_GREY)) * 0x010101;
    }
    number -= FIRST_OF_CUBE;
    return rgb_of(CUBE[number / 36], CUBE[number / 6 % 6], CUBE[number % 6]);
}

static int distance(uint32_t rgb, Pigment pigment)
{
    uint32_t other = pigment_rgb(pigment);
    int sum = 0;
    for (int nth = 0; nth < 3; nth++) {
        int gap = channel(rgb, nth) - channel(other, nth);
        sum += gap * gap;
    }
    return sum;
}

Pigment pigment_nearest(uint32_t rgb)
{
    int place = 0;
    int sum = 0;
    for (int nth = 0; nth < 3; nth++) {
        int level = channel(rgb, nth);
        place = 6 * place + (level < 48 ? 0 : int_max((level - 35) / 40, 1));
        sum += level;
    }
    Pigment cube = pigment_numbered(FIRST_OF_CUBE + place);
    Pigment grey = pigment_numbered(FIRST_GREY + int_clamp((sum / 3 - 3) / 10, 0, GREY_COUNT - 1));
    return distance(rgb, cube) < distance(rgb, grey) ? cube : grey;
}

/* In ten-thousandths. A cubic stays within a fifth of a percent of the sRGB curve. */
static int luminance(Pigment pigment)
{
    static const int WEIGHTS[] = {2126, 7152, 722};
    uint32_t rgb = pigment_rgb(pigment);
    int64_t sum = 0;
    for (int nth = 0; nth < 3; nth++) {
        int64_t level = channel(rgb, nth);
        sum += WEIGHTS[nth] * level * (level * (level * 305 + 682 * 255) + 13 * 255 * 255);
    }
    return (int)(sum / (1000LL * 255 * 255 * 255));
}

int pigment_contrast(Pigment a, Pigment b)
{
    enum {
        FLARE = 500
    };
    int first = luminance(a) + FLARE;
    int second = luminance(b) + FLARE;
    return 10 * int_max(first, second) / int_min(first, second);
}

uint32_t rgb_mix(uint32_t from, uint32_t to, int percent)
{
    return rgb_shade(from, 100 - percent) + rgb_shade(to, percent);
}

uint32_t rgb_shade(uint32_t rgb, int percent)
{
    return rgb_scale(rgb, percent, percent, percent);
}

uint32_t rgb_scale(uint32_t rgb, int red, int green, int blue)
{
    return rgb_of(channel(rgb, 0) * red / 100, channel(rgb, 1) * green / 100,
                  channel(rgb, 2) * blue / 100);
}
