/* Esc alone has to feel instant, and yet a slow link can hold back the tail of a sequence for much
 * longer. So Esc acts after a short delay, and a tail that comes after all is dropped whole.
 * ncurses' own decoder would hand that tail on as letters. */
#include "decoder.h"

#include "hilo/base/bounds.h"
#include "hilo/base/slice.h"
#include "hilo/base/text.h"

#define CONTROL(letter) ((letter) - '@')

enum { BELL = 7, ESCAPE = 27, DELETE = 127 };

enum {
    LATEST_TAIL_MS = 1000,
    LONGEST_GAP_IN_A_PASTE_MS = 3000, /* after this, its end is taken to be lost */
};

/* What terminals send whatever terminfo says, without the ESC. */
/* clang-format off */
static const struct {
    const char *sequence;
    Key key;
} sequences[] = {
    {"[A", K_UP}, {"[B", K_DOWN}, {"[C", K_RIGHT}, {"[D", K_LEFT},
    {"OA", K_UP}, {"OB", K_DOWN}, {"OC", K_RIGHT}, {"OD", K_LEFT},
    {"[H", K_HOME}, {"OH", K_HOME}, {"[1~", K_HOME}, {"[7~", K_HOME},
    {"[F", K_END}, {"OF", K_END}, {"[4~", K_END}, {"[8~", K_END},
    {"[3~", K_DELETE}, {"[5~", K_PAGE_UP}, {"[6~", K_PAGE_DOWN}, {"[Z", K_BACK_TAB},
    {"[27u", K_ESCAPE}, /* as kitty's protocol has it, with nothing to wait for */
    /* rxvt's arrows with Shift, and with Ctrl. */
    {"[a", K_UP}, {"[b", K_DOWN}, {"[c", K_RIGHT}, {"[d", K_LEFT},
    {"Oa", K_UP}, {"Ob", K_DOWN}, {"Oc", K_RIGHT}, {"Od", K_LEFT},
    /* The Enter of a keypad that will not stay numeric, and PuTTY's End in its rxvt setting. */
    {"OM", K_ENTER}, {"Ow", K_END},
};
/* clang-format on */

static Key key_of_byte(uint8_t byte)
{
    switch (byte) {
    case '\n':
    case '\r':
        return K_ENTER;
    case '\b':
    case DELETE:
        return K_BACKSPACE;
    case '\t':
        return K_TAB;
    case CONTROL('U'):
        return K_CTRL_U;
    case CONTROL('W'):
        return K_CTRL_W;
    default:
        return (Key)byte;
    }
}

/* Shift, Alt and Ctrl make no difference: [1;5D is [D, and [3;5~ is [3~. */
static Phrase without_modifiers(Slice sequence)
{
    const char last = sequence.bytes[sequence.length - 1];
    const Slice key = slice_take_field(&sequence, ';');
    if (last != '~' && slice_equals(key, "[1"))
        return phrase("[%c", last);
    return phrase("%.*s%s", (int)key.length, key.bytes,
                  sequence.length > 0 && last == '~' ? "~" : "");
}

static Key key_of_sequence(const Decoder *decoder)
{
    if (strcmp(decoder->sequence, "\033[P") == 0) /* st's; with a modifier it is xterm's F1 */
        return K_DELETE;
    const Phrase plain = without_modifiers((Slice){decoder->sequence + 1, decoder->length - 1});
    for (int32_t i = 0; i < COUNT_OF(sequences); i++) {
        if (strcmp(plain.s, sequences[i].sequence) == 0)
            return sequences[i].key;
    }
    return decoder->look_up ? decoder->look_up(decoder->sequence) : K_NONE;
}

static bool give_key(Key key, Input *input)
{
    *input = (Input){INPUT_KEY, .key = key};
    return true;
}

/* The old report is ESC [ M and three bytes. The new one is ESC [ < button ; x ; y M. */
static bool give_mouse(Slice report, Input *input)
{
    enum { OLD_OFFSET = 32, LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    int32_t button = -1;
    int32_t x = 0;
    int32_t y = 0;
    if (slice_take_prefix(&report, "\033[M")) {
        button = (uint8_t)report.bytes[0] - OLD_OFFSET;
        x = (uint8_t)report.bytes[1] - OLD_OFFSET;
        y = (uint8_t)report.bytes[2] - OLD_OFFSET;
    } else if (slice_take_prefix(&report, "\033[<") &&
               number_parse(slice_take_field(&report, ';'), &button)) {
        if (!number_parse(slice_take_field(&report, ';'), &x) ||
            !number_parse(slice_take_field(&report, 'M'), &y)) /* an m ends a release */
            return false;
    }
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return give_key(button == WHEEL_UP ? K_WHEEL_UP : K_WHEEL_DOWN, input);
    *input = (Input){INPUT_CLICK, .click = {y - 1, x - 1}};
    return button == LEFT_BUTTON;
}

static bool give_sequence(Decoder *decoder, Input *input)
{
    const Slice sequence = {decoder->sequence, decoder->length};
    const bool starts_paste = strcmp(decoder->sequence, "\033[200~") == 0;
    if (starts_paste || strcmp(decoder->sequence, "\033[201~") == 0) {
        decoder->in_paste = starts_paste;
        return false;
    }
    if (decoder->escape_has_acted || decoder->in_paste)
        return false;
    if (sequence.bytes[1] == '[' && (sequence.bytes[2] == 'M' || sequence.bytes[2] == '<'))
        return give_mouse(sequence, input);
    return give_key(key_of_sequence(decoder), input);
}

static bool is_old_mouse_report(const Decoder *decoder)
{
    return strncmp(decoder->sequence, "\033[M", 3) == 0;
}

/* After ESC [ or ESC O come parameters, and then one final byte. */
static bool sequence_is_whole(const Decoder *decoder)
{
    const char last = decoder->sequence[decoder->length - 1];
    if (is_old_mouse_report(decoder))
        return decoder->length == 6;
    /* In ECMA-48, $ ends nothing. It does end rxvt's shifted keys, which have just one number. */
    const bool ends_rxvt_key = last == '$' && !strpbrk(decoder->sequence, ";?");
    const bool is_parameter = last < '@' && !ends_rxvt_key;
    const bool is_console_prefix = last == '[' && decoder->length == 3; /* Linux's ESC [ [ A */
    return decoder->length == LONGEST_SEQUENCE || !(is_parameter || is_console_prefix);
}

static void add_to_sequence(Decoder *decoder, Slice *bytes)
{
    decoder->sequence[decoder->length++] = bytes->bytes[0];
    decoder->sequence[decoder->length] = '\0';
    *bytes = slice_from(*bytes, 1);
}

static bool take_in_sequence(Decoder *decoder, Slice *bytes, Input *input)
{
    const uint8_t byte = (uint8_t)bytes->bytes[0];
    /* An old report may hold any byte: past column 223, its column is 0 or wraps round. */
    if ((byte < ' ' || byte >= DELETE) && !is_old_mouse_report(decoder)) {
        decoder->state = DECODER_AT_REST; /* it was cut short, and this byte is a key */
        return false;
    }
    add_to_sequence(decoder, bytes);
    if (!sequence_is_whole(decoder))
        return false;
    decoder->state = DECODER_AT_REST;
    return give_sequence(decoder, input);
}

/* A string ends with BEL, or with ESC \, whose second byte take_after_escape() drops. */
static void take_in_string(Decoder *decoder, Slice *bytes)
{
    const uint8_t byte = (uint8_t)bytes->bytes[0];
    decoder->escape_has_acted = true; /* so the ESC that ends it is no key, however slow the link */
    if (byte < ' ')
        decoder->state = byte == ESCAPE ? DECODER_AFTER_ESCAPE : DECODER_AT_REST;
    if (byte >= ' ' || byte == BELL || byte == ESCAPE) /* any other is a key, and cuts it short */
        *bytes = slice_from(*bytes, 1);
}

static bool starts_sequence(Slice bytes)
{
    return slice_take_prefix(&bytes, "[") || slice_take_prefix(&bytes, "O");
}

static bool take_after_escape(Decoder *decoder, Slice *bytes, Input *input)
{
    const uint8_t byte = (uint8_t)bytes->bytes[0];
    if (starts_sequence(*bytes)) {
        add_to_sequence(decoder, bytes);
        decoder->state = DECODER_IN_SEQUENCE;
        return false;
    }
    const bool starts_string = byte != 0 && strchr("]PX^_", byte) && !decoder->in_paste;
    decoder->state = starts_string ? DECODER_IN_STRING : DECODER_AT_REST;
    if (starts_string || byte == '\\') {
        *bytes = slice_from(*bytes, 1);
        return false;
    }
    if (decoder->escape_has_acted || decoder->in_paste)
        return false;
    if (byte == ESCAPE) /* before a sequence, it is rxvt's Alt */
        return !starts_sequence(slice_from(*bytes, 1)) && give_key(K_ESCAPE, input);
    add_to_sequence(decoder, bytes); /* Alt and a key, or a sequence of a very old terminal */
    decoder->state = DECODER_IN_ALT_CHARACTER;
    return give_key(key_of_sequence(decoder), input);
}

static void take_pasted(Slice *bytes, Input *input)
{
    size_t length = 0;
    while (length < bytes->length && bytes->bytes[length] != ESCAPE &&
           key_of_byte((uint8_t)bytes->bytes[length]) != K_ENTER)
        length++;
    *input = (Input){INPUT_PASTE, .line = length > 0 ? slice_head(*bytes, length) : slice_of("\n")};
    *bytes = slice_from(*bytes, length > 0 ? length : 1);
}

static bool take_at_rest(Decoder *decoder, Slice *bytes, Input *input)
{
    const uint8_t byte = (uint8_t)bytes->bytes[0];
    const bool ends_alt_character =
        decoder->state == DECODER_IN_ALT_CHARACTER && byte >= 0x80 && byte < 0xC0;
    if (byte == ESCAPE) {
        decoder->length = 0;
        decoder->escape_has_acted = false;
        decoder->state = DECODER_AFTER_ESCAPE;
        add_to_sequence(decoder, bytes);
        return false;
    }
    if (decoder->in_paste) {
        take_pasted(bytes, input);
        return true;
    }
    *bytes = slice_from(*bytes, 1);
    if (ends_alt_character)
        return false;
    decoder->state = DECODER_AT_REST;
    return give_key(key_of_byte(byte), input);
}

bool decoder_take(Decoder *decoder, Slice *bytes, Input *input)
{
    bool made = false;
    while (bytes->length > 0 && !made) {
        /* A reply comes all at once. After Alt-], steady typing must not keep a string going. */
        if (decoder->state != DECODER_IN_STRING)
            decoder->silence_ms = 0;
        if (decoder->state == DECODER_IN_SEQUENCE)
            made = take_in_sequence(decoder, bytes, input);
        else if (decoder->state == DECODER_IN_STRING)
            take_in_string(decoder, bytes);
        else if (decoder->state == DECODER_AFTER_ESCAPE)
            made = take_after_escape(decoder, bytes, input);
        else
            made = take_at_rest(decoder, bytes, input);
    }
    return made;
}

int32_t decoder_patience_ms(const Decoder *decoder)
{
    const bool may_be_a_key =
        decoder->state == DECODER_AFTER_ESCAPE && !decoder->escape_has_acted && !decoder->in_paste;
    return may_be_a_key ? larger(0, decoder->escape_delay_ms - decoder->silence_ms) : -1;
}

bool decoder_take_silence(Decoder *decoder, int32_t milliseconds, Input *input)
{
    decoder->silence_ms =
        smaller(decoder->silence_ms + smaller(milliseconds, INT32_MAX / 2), INT32_MAX / 2);
    if (decoder->silence_ms > LONGEST_GAP_IN_A_PASTE_MS)
        decoder->in_paste = false;
    const bool escape_acts = decoder_patience_ms(decoder) == 0;
    if (escape_acts)
        decoder->escape_has_acted = true;
    if (decoder->silence_ms > LATEST_TAIL_MS + decoder->escape_delay_ms && !decoder->in_paste)
        decoder->state = DECODER_AT_REST;
    return escape_acts && give_key(K_ESCAPE, input);
}
