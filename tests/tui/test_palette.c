/* The contrast of each colour, by the formula of WCAG 2. */
#include <math.h>

#include "../../src/tui/palette.h"
#include "testing.h"

static double linear(int channel)
{
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static double luminance(int rgb)
{
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8 & 255) +
           0.0722 * linear(rgb & 255);
}

static double contrast(int a, int b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

/* As xterm has them. */
static int rgb_of(int colour)
{
    static const int old[] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00,
                              0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5};
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (colour < COUNT_OF(old))
        return old[colour];
    if (colour >= 232)
        return (8 + 10 * (colour - 232)) * 0x010101;
    if (colour < 16)
        stop_test("colour %d is the player's to choose", colour);
    return levels[(colour - 16) / 36] << 16 | levels[(colour - 16) / 6 % 6] << 8 |
           levels[(colour - 16) % 6];
}

TEST(every_colour_can_be_read_on_light_and_on_dark)
{
    static const int backgrounds[] = {0xFFFFFF, 0x000000, 0x2B2B2B};
    assert_true(contrast(rgb_of(6), 0xFFFFFF) < 2.1); /* the formula does find cyan wanting */
    for (int style = 0; style < STYLE_COUNT; style++) {
        const Look look = palette_look((Style)style);
        for (int i = 0; i < COUNT_OF(backgrounds); i++) {
            assert_true(look.of_256 == OWN_COLOUR ||
                        contrast(rgb_of(look.of_256), backgrounds[i]) >= 3);
            /* The browser page, whose background is the last, has 256 colours. */
            assert_true(look.of_8 == OWN_COLOUR || i == 2 ||
                        contrast(rgb_of(look.of_8), backgrounds[i]) >= 3);
        }
    }
}

TEST(every_colour_of_the_console_can_be_read_on_its_black)
{
    /* The kernel's defaults, which are VGA's. */
    static const int vga[] = {0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA,
                              0x00AAAA, 0xAAAAAA, 0x555555, 0xFF5555, 0x55FF55, 0xFFFF55,
                              0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF};
    assert_true(contrast(vga[1], vga[0]) < 3); /* as dim's grey is */
    for (int style = 0; style < STYLE_COUNT; style++) {
        const Look look = palette_look((Style)style);
        assert_true(look.of_console == OWN_COLOUR || contrast(vga[look.of_console], vga[0]) >= 3);
        assert_false(look.reverse && look.of_console >= BRIGHT); /* no background is bright */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_colour_can_be_read_on_light_and_on_dark),
        cmocka_unit_test(every_colour_of_the_console_can_be_read_on_its_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
