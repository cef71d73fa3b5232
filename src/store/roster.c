/* Reads the roster, and adds to it under a lock. */
#include "hilo/store/roster.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fields.h"
#include "files.h"
#include "hilo/base/width.h"
#include "hilo/store/paths.h"
#include "text_file.h"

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
    const int error = file_read_text(file, LARGEST_ROSTER_BYTES + 1, &contents);
    if (error != 0 || contents.bytes_read > LARGEST_ROSTER_BYTES) {
        free(contents.storage);
        errno = error != 0 ? error : EFBIG;
        return -1;
    }
    int32_t skipped = 0;
    for (roster->count = 0; contents.text.length > 0;) {
        const Slice line = slice_trim(fields_take_line(&contents.text));
        if (roster->count < MAX_PUPILS && parse_pupil(line, &roster->pupils[roster->count]))
            roster->count++;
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

/* The first number that has no folder, so that no one inherits a name that was struck out.
 * Returns 0, or the number of the error. */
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
    if (read_file(file, &roster) < 0)
        return refuse_file(why, folder, 0, strerror(errno));
    for (int32_t i = 0; i < roster.count; i++) {
        pupil->number = larger(pupil->number, roster.pupils[i].number);
        if (slice_matches(name, roster.pupils[i].name)) {
            *pupil = roster.pupils[i];
            return true;
        }
    }
    if (roster.count == MAX_PUPILS)
        return refuse(why, "this class has %d names, which is the limit, so only those can play",
                      MAX_PUPILS);
    snprintf(pupil->name, sizeof pupil->name, "%.*s", (int)name.length, name.bytes);
    int error = make_folder_for(folder, pupil);
    Text line = {0};
    text_add(&line, "%sv1\t%d\t%s\t%s\n", file_ends_in_mid_line(file) ? "\n" : "", pupil->number,
             moment_format(pupil->joined).s, pupil->name);
    error = error != 0 ? error : file_write_all(file, slice_of(line.s));
    if (error == 0 && file_sync(file) != 0)
        error = errno;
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
    *pupil = (Pupil){.joined = now};
    bool joined = false;
    if (file < 0) {
        refuse_file(why, folder, 0, strerror(errno));
    } else {
        file_lock(file, LOCK_EX);
        joined = find_or_add(folder, file, name, pupil, why);
        close(file);
        file_sync_folder_of(path);
    }
    free(path);
    return joined;
}
