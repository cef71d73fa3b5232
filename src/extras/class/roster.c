/* Reads the roster, and changes it under a lock. */
#include "roster.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/base/text.h"
#include "hilo/store/files.h"
#include "hilo/store/lines.h"
#include "hilo/store/store.h"
#include "hilo/words/phrases.h"

enum { LARGEST_ROSTER_BYTES = 1 << 20 };

static void warn_of(const char *folder, Phrase cause, Text *trouble)
{
    char *path = path_join(folder, "roster");
    text_start_line(trouble);
    refuse_file(trouble, path ? path : folder, 0, cause.s);
    free(path);
}

void roster_report_twins(const char *folder, const Roster *roster, Text *trouble)
{
    static Phrase looks[MAX_PUPILS];
    for (int32_t i = 0; i < roster->count; i++) {
        const char *name = roster->pupils[i].name;
        looks[i] = phrase("%s", spelling_look(slice_of(name)).s);
        int32_t first = 0;
        while (!slice_matches(slice_of(looks[first].s), looks[i].s))
            first++;
        if (first < i)
            warn_of(folder, phrase("%s is on more than one line; change or delete one", name),
                    trouble);
    }
}

const Pupil *roster_find(const Roster *roster, Slice name)
{
    const Pupil *found = NULL;
    int32_t best = 0;
    /* An older roster may have several that look alike. */
    for (const Pupil *pupil = roster->pupils; pupil < roster->pupils + roster->count; pupil++) {
        const int32_t likeness = spelling_looks_alike(name, pupil->name) +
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
        !spelling_check(line, &(Text){0}))
        return false;
    snprintf(pupil->name, sizeof pupil->name, "%.*s", (int)line.length, line.bytes);
    return true;
}

/* On failure, errno has the cause. */
static bool read_file(int file, Roster *roster)
{
    FileText contents;
    const int error = file_read_text(file, LARGEST_ROSTER_BYTES + 1, fields_find_start, &contents);
    if (error != 0 || contents.bytes_read > LARGEST_ROSTER_BYTES) {
        free(contents.storage);
        errno = error != 0 ? error : EFBIG;
        return false;
    }
    for (*roster = (Roster){0}; contents.text.length > 0;) {
        const Slice line = slice_trim(fields_take_line(&contents.text));
        Pupil pupil = {0};
        if (!parse_pupil(line, &pupil) || has_number(roster, pupil.number))
            roster->damaged_lines += line.length > 0;
        else if (roster->count == MAX_PUPILS)
            roster->names_past_the_limit++;
        else
            roster->pupils[roster->count++] = pupil;
    }
    free(contents.storage);
    return true;
}

/* As open() does. */
static int open_roster(const char *folder, int flags)
{
    char *path = path_join(folder, "roster");
    const int file = path ? open(path, flags | O_NONBLOCK) : -1;
    free(path);
    return file;
}

bool roster_read(const char *folder, Roster *roster, Text *trouble)
{
    *roster = (Roster){0};
    const int file = open_roster(folder, O_RDONLY);
    if (file < 0)
        return (errno == ENOENT && access(folder, F_OK) == 0) ||
               refuse_file(trouble, folder, 0, strerror(errno));
    file_lock(file, LOCK_SH);
    const bool was_read =
        read_file(file, roster) || refuse_file(trouble, folder, 0, strerror(errno));
    close(file);
    const Phrase damaged = phrase_count(roster->damaged_lines, "damaged line", "damaged lines");
    const Phrase extra = phrase_count(roster->names_past_the_limit, "name", "names");
    if (roster->damaged_lines > 0)
        warn_of(folder, phrase("%s skipped", damaged.s), trouble);
    if (roster->names_past_the_limit > 0)
        warn_of(folder, phrase("%s past the limit of %d skipped", extra.s, MAX_PUPILS), trouble);
    return was_read;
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

static bool give_name(Pupil *pupil, Slice name, Text *why)
{
    snprintf(pupil->name, sizeof pupil->name, "%.*s", (int)name.length, name.bytes);
    return !spelling_looks_alike(name, "") || refuse(why, "a name needs a character that shows");
}

static bool find_or_add(const char *folder, int file, Slice name, Pupil *pupil, Text *why)
{
    static Roster roster;
    const bool is_locked = file_lock(file, LOCK_EX);
    if (!read_file(file, &roster))
        return refuse_file(why, folder, 0, strerror(errno));
    const Pupil *known = roster_find(&roster, name);
    if (known) {
        *pupil = *known;
        return true;
    }
    if (!give_name(pupil, name, why))
        return false;
    if (roster.count == MAX_PUPILS)
        return refuse(why, "this class has %d names, which is the limit, so only those can play",
                      MAX_PUPILS);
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
    if (!spelling_check(name, why))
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

/* Where the pupil's line starts. Negative if an editor has changed it. */
static off_t find_line(int file, const Pupil *pupil)
{
    const Phrase line = line_of(pupil);
    char *bytes = malloc(LARGEST_ROSTER_BYTES);
    const ssize_t size = bytes ? pread(file, bytes, LARGEST_ROSTER_BYTES, 0) : -1;
    const char *found = size > 0 ? memmem(bytes, (size_t)size, line.s, strlen(line.s)) : NULL;
    const off_t start = found ? found - bytes : -1;
    free(bytes);
    return start;
}

/* The line keeps its length, so that no other line moves, and no crash can tear one. */
static bool blank_line(int file, off_t start, const Pupil *pupil)
{
    Phrase line = line_of(pupil);
    const size_t length = strlen(line.s) - 1;
    memset(line.s, ' ', length);
    return pwrite(file, line.s, length, start) == (ssize_t)length && file_sync(file) == 0;
}

bool roster_strike_out(const char *folder, const Pupil *pupil)
{
    const int file = open_roster(folder, O_RDWR);
    if (file < 0)
        return false;
    file_lock(file, LOCK_EX);
    const off_t start = find_line(file, pupil);
    const bool struck = start >= 0 && blank_line(file, start, pupil);
    close(file);
    return struck;
}

/* The new line is on the disk before the old one goes. After a crash between the two, the new one
 * repeats a number, and is skipped. */
static bool replace_line(const char *folder, int file, const Pupil *old, const Pupil *renamed,
                         Text *why)
{
    static Roster roster;
    const bool is_locked = file_lock(file, LOCK_EX);
    if (!read_file(file, &roster))
        return refuse_file(why, folder, 0, strerror(errno));
    for (const Pupil *other = roster.pupils; other < roster.pupils + roster.count; other++) {
        if (other->number != old->number &&
            spelling_looks_alike(slice_of(other->name), renamed->name))
            return refuse(why, "%s is already in this class, so add an initial", other->name);
    }
    const off_t start = find_line(file, old);
    if (start < 0)
        return refuse(why, "the roster has been edited, so ask your teacher");

    /* Appending lets go of its file's lock, so it has a file of its own. */
    const int end = open_roster(folder, O_RDWR | O_APPEND);
    int error = end < 0 ? errno : file_append_line(end, slice_of(line_of(renamed).s), is_locked);
    if (error == 0 && !blank_line(file, start, old))
        error = errno;
    if (end >= 0)
        close(end);
    return error == 0 || refuse_file(why, folder, 0, strerror(error));
}

bool roster_rename(const char *folder, Pupil *pupil, Slice name, Text *why)
{
    Pupil renamed = *pupil;
    name = slice_trim(name);
    if (!spelling_check(name, why) || !give_name(&renamed, name, why))
        return false;
    const int file = open_roster(folder, O_RDWR);
    if (file < 0)
        return refuse_file(why, folder, 0, strerror(errno));
    const bool is_renamed = replace_line(folder, file, pupil, &renamed, why);
    close(file);
    if (is_renamed)
        *pupil = renamed;
    return is_renamed;
}
