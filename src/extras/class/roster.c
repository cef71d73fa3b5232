/* Reads the roster, and adds to it under a lock. */
#include "roster.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wchar.h>

#include "hilo/base/text.h"
#include "hilo/store/files.h"
#include "hilo/store/lines.h"
#include "hilo/store/store.h"

enum { LARGEST_ROSTER_BYTES = 1 << 20 };

static bool check_name(Slice name, Text *why)
{
    int32_t characters = 0;
    bool shows = false;
    for (Slice rest = name; rest.length > 0; characters++)
        shows |= width_of_character(slice_take_character(&rest)) != 0;
    if (!shows || characters > MAX_PUPIL_CHARACTERS)
        return refuse(why, "a name has from 1 to %d characters", MAX_PUPIL_CHARACTERS);
    const Text harmless = text_harmless(name);
    return (harmless.length == name.length && memcmp(harmless.s, name.bytes, name.length) == 0) ||
           refuse(why, "a name is plain text, with no special keys in it");
}

/* The name without the differences in spacing and apostrophes. slice_matches() sees to the rest. */
static Text look_of(Slice name)
{
    enum { BLANK_BRAILLE = 0x2800 };
    Text look = {0};
    for (bool after_space = false; name.length > 0;) {
        const char *start = name.bytes;
        const uint32_t code = slice_take_character(&name);
        Slice character = {start, (size_t)(name.bytes - start)};
        if (wcschr(L"‘’ʼ`´", (wchar_t)code))
            character = slice_of("'");
        if (slice_trim(character).length == 0 || code == BLANK_BRAILLE) {
            after_space = look.length > 0;
        } else if (!slice_matches(character, "")) {
            text_add(&look, "%s%.*s", after_space ? " " : "", (int)character.length,
                     character.bytes);
            after_space = false;
        }
    }
    return look;
}

const Pupil *roster_find(const Roster *roster, Slice name)
{
    const Text look = look_of(name);
    const Pupil *found = NULL;
    int32_t best = 0;
    /* An older roster may have several that look alike. */
    for (const Pupil *pupil = roster->pupils; pupil < roster->pupils + roster->count; pupil++) {
        const int32_t likeness = slice_matches(slice_of(look.s), look_of(slice_of(pupil->name)).s) +
                                 slice_matches(name, pupil->name) + slice_equals(name, pupil->name);
        if (likeness > best) {
            best = likeness;
            found = pupil;
        }
    }
    return found;
}

static bool has_number(const Roster *roster, int32_t number)
{
    for (int32_t i = 0; i < roster->count; i++) {
        if (roster->pupils[i].number == number)
            return true;
    }
    return false;
}

static Phrase line_of(const Pupil *pupil)
{
    return phrase("v1\t%d\t%s\t%s\n", pupil->number, moment_format(pupil->joined).s, pupil->name);
}

static bool parse_pupil(Slice line, Pupil *pupil)
{
    if (!slice_take_prefix(&line, "v1\t") ||
        !fields_take_number(&line, '\t', (Span){1, MAX_MAGNITUDE}, &pupil->number) ||
        !moment_parse(slice_take_field(&line, '\t'), &pupil->joined) ||
        !check_name(line, &(Text){0}))
        return false;
    snprintf(pupil->name, sizeof pupil->name, "%.*s", (int)line.length, line.bytes);
    return true;
}

/* Returns how many lines were of no use, or -1 with the cause in errno. */
static int32_t read_file(int file, Roster *roster)
{
    FileText contents;
    const int error = file_read_text(file, LARGEST_ROSTER_BYTES + 1, fields_find_start, &contents);
    if (error != 0 || contents.bytes_read > LARGEST_ROSTER_BYTES) {
        free(contents.storage);
        errno = error != 0 ? error : EFBIG;
        return -1;
    }
    int32_t skipped = 0;
    for (roster->count = 0; contents.text.length > 0;) {
        const Slice line = slice_trim(fields_take_line(&contents.text));
        Pupil pupil = {0};
        if (roster->count < MAX_PUPILS && parse_pupil(line, &pupil) &&
            !has_number(roster, pupil.number))
            roster->pupils[roster->count++] = pupil;
        else
            skipped += line.length > 0;
    }
    free(contents.storage);
    return skipped;
}

bool roster_read(const char *folder, Roster *roster, Text *trouble)
{
    char *path = path_join(folder, "roster");
    const int file = path ? open(path, O_RDONLY | O_NONBLOCK) : -1;
    const bool is_new = file < 0 && errno == ENOENT && access(folder, F_OK) == 0;
    roster->count = 0;
    if (file >= 0)
        file_lock(file, LOCK_SH);
    const int32_t skipped = file >= 0 ? read_file(file, roster) : is_new ? 0 : -1;
    if (skipped < 0)
        refuse_file(trouble, folder, 0, strerror(errno));
    else if (skipped > 0 && path)
        refuse_file(trouble, path, 0,
                    phrase("%d damaged line%s skipped", skipped, skipped == 1 ? "" : "s").s);
    if (file >= 0)
        close(file);
    free(path);
    return skipped >= 0;
}

char *roster_folder_of(const char *folder, const Pupil *pupil)
{
    return path_join(folder, phrase("pupil-%d", pupil->number).s);
}

/* Moves the number on to the next that has no folder, so that no one inherits a name that was
 * struck out. Returns 0, or the number of the error. */
static int make_folder_for(const char *folder, Pupil *pupil)
{
    int error = EEXIST;
    while (error == EEXIST) {
        pupil->number++;
        char *path = roster_folder_of(folder, pupil);
        error = path && mkdir(path, S_IRWXU) == 0 ? 0 : errno;
        free(path);
    }
    return error;
}

static bool find_or_add(const char *folder, int file, Slice name, Pupil *pupil, Text *why)
{
    static Roster roster; /* too large for the stack */
    const bool is_locked = file_lock(file, LOCK_EX);
    if (read_file(file, &roster) < 0)
        return refuse_file(why, folder, 0, strerror(errno));
    const Pupil *known = roster_find(&roster, name);
    if (known) {
        *pupil = *known;
        return true;
    }
    if (look_of(name).length == 0)
        return refuse(why, "a name needs a character that shows");
    if (roster.count == MAX_PUPILS)
        return refuse(why, "this class has %d names, which is the limit, so only those can play",
                      MAX_PUPILS);
    snprintf(pupil->name, sizeof pupil->name, "%.*s", (int)name.length, name.bytes);
    for (int32_t i = 0; i < roster.count; i++)
        pupil->number = larger(pupil->number, roster.pupils[i].number);
    int error = make_folder_for(folder, pupil);
    const Phrase line = line_of(pupil);
    if (error == 0)
        error = file_append_line(file, slice_of(line.s), is_locked);
    return error == 0 || refuse_file(why, folder, 0, strerror(error));
}

bool roster_join(const char *folder, Slice name, Moment now, Pupil *pupil, Text *why)
{
    name = slice_trim(name);
    if (!check_name(name, why))
        return false;
    char *path = path_join(folder, "roster");
    const int file = path && file_make_folders_above(path)
                         ? open(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, S_IRUSR | S_IWUSR)
                         : -1;
    *pupil = (Pupil){.joined = now, .is_new = true};
    bool joined = false;
    if (file < 0) {
        refuse_file(why, folder, 0, strerror(errno));
    } else {
        joined = find_or_add(folder, file, name, pupil, why);
        close(file);
        file_sync_folder_of(path);
    }
    free(path);
    return joined;
}

/* The line keeps its length, so that no other line moves, and no crash can tear one. */
bool roster_strike_out(const char *folder, const Pupil *pupil)
{
    char *path = path_join(folder, "roster");
    const int file = path ? open(path, O_RDWR | O_NONBLOCK) : -1;
    free(path);
    if (file < 0)
        return false;
    file_lock(file, LOCK_EX);
    Phrase line = line_of(pupil);
    const size_t length = strlen(line.s);
    char *bytes = malloc(LARGEST_ROSTER_BYTES);
    const ssize_t size = bytes ? read(file, bytes, LARGEST_ROSTER_BYTES) : -1;
    const char *found = size > 0 ? memmem(bytes, (size_t)size, line.s, length) : NULL;
    memset(line.s, ' ', length - 1);
    const bool struck = found && pwrite(file, line.s, length, found - bytes) == (ssize_t)length;
    free(bytes);
    close(file);
    return struck;
}
