/* Chooses what a program needs beside it, and copies that for its games to start from. */
#include "program.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_DATA_FILES = 20, MOST_DATA_BYTES = 1 << 16 };

/* The choice among the entries of a folder that is not the program's own. */
typedef struct {
    Program *program;
    bool is_in_class;
    Paths names; /* one that has been decided on is emptied */
    Paths taken;
    Bulk bulk;
} Choice;

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

/* With or without its extension, as in `import helper`, and not as part of a longer word. */
static bool mentions(Slice text, const char *name)
{
    const char *dot = strrchr(name, '.');
    const size_t length = dot && dot > name ? (size_t)(dot - name) : strlen(name);
    const char *end = text.bytes + text.length;
    for (const char *at = text.bytes; (at = memmem(at, (size_t)(end - at), name, length)); at++) {
        if ((at == text.bytes || !is_in_word(at[-1])) && !is_in_word(at[length]))
            return true;
    }
    return false;
}

static bool refuse_size(Text *why, const char *name)
{
    return refuse(why, "%s is too large to copy: the limit is %d MB and %s files", name,
                  MOST_MEGABYTES_COPIED, phrase_grouped(MOST_FILES_COPIED).s);
}

static void take(Choice *choice, char *name)
{
    Bulk bulk = choice->bulk;
    if (copy_fits(path_in(choice->program->origin.s, name).s, &bulk)) {
        choice->bulk = bulk;
        paths_add(&choice->taken, name);
    } else if (choice->program->too_large.length == 0) {
        refuse_size(&choice->program->too_large, name);
    }
    name[0] = '\0';
}

/* It is in the bulk already, and may be in a folder that cannot be listed. */
static void take_own_file(Choice *choice, const char *name)
{
    paths_add(&choice->taken, name);
    for (int32_t i = 0; i < choice->names.count; i++) {
        if (strcmp(choice->names.all[i], name) == 0)
            choice->names.all[i][0] = '\0';
    }
}

/* In a class, `import random` must not find another pupil's random.py. */
static void take_mentioned(Choice *choice, Slice text)
{
    for (int32_t i = 0; i < choice->names.count; i++) {
        char *name = choice->names.all[i];
        const bool is_barred = choice->is_in_class && language_of(name) == language_of(".py");
        if (name[0] && !is_barred && mentions(text, name))
            take(choice, name);
    }
}

static bool is_small_data(const Choice *choice, const char *name)
{
    struct stat status;
    return name[0] && name[0] != '.' && !language_of(name) &&
           stat(path_in(choice->program->origin.s, name).s, &status) == 0 &&
           S_ISREG(status.st_mode) && status.st_size <= MOST_DATA_BYTES;
}

/* A program may work out the name of its data. Where there is little, it gets it all. */
static void take_small_data(Choice *choice)
{
    int32_t count = 0;
    for (int32_t i = 0; i < choice->names.count && count <= MOST_DATA_FILES; i++)
        count += is_small_data(choice, choice->names.all[i]);
    for (int32_t i = 0; i < choice->names.count && count <= MOST_DATA_FILES; i++) {
        if (is_small_data(choice, choice->names.all[i]))
            take(choice, choice->names.all[i]);
    }
}

static bool refuse_copy(Text *why)
{
    return refuse(why, "it cannot be copied: %s", strerror(errno));
}

/* The file, what it and the command mention, what those mention in turn, and small data. */
static bool copy_with_neighbours(Choice *choice, const char *path, char *const *with, Text *why)
{
    const char *origin = choice->program->origin.s;
    const Text work = path_in(choice->program->scratch.s, "work");
    choice->names = path_names_in(origin);
    if (path_is_file(path))
        take_own_file(choice, path_name(path));
    else /* such as the name of a Java class */
        take_mentioned(choice, slice_of(path));
    for (; *with; with++)
        take_mentioned(choice, slice_of(*with));
    for (int32_t i = 0; i < choice->taken.count; i++) {
        if (!kind_of(choice->taken.all[i]))
            take_mentioned(choice, source_read(path_in(origin, choice->taken.all[i]).s));
    }
    take_small_data(choice);

    bool is_copied = mkdir(work.s, S_IRWXU) == 0;
    for (int32_t i = 0; i < choice->taken.count && is_copied; i++) {
        const char *name = choice->taken.all[i];
        is_copied = copy_make(path_in(origin, name).s, path_in(work.s, name).s);
    }
    paths_clear(&choice->names);
    paths_clear(&choice->taken);
    return is_copied || refuse_copy(why);
}

/* Node and pyenv look for these in each folder above the program. */
static bool link_from_above(const Program *program)
{
    static const char *const names[] = {"node_modules", "package.json", ".python-version"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Text folder = program->origin;
        char *slash = NULL;
        while (access(path_in(folder.s, names[i]).s, F_OK) != 0 && (slash = strrchr(folder.s, '/')))
            *slash = '\0';
        if (folder.s[0] == '/' &&
            symlink(path_in(folder.s, names[i]).s, path_in(program->scratch.s, names[i]).s) != 0)
            return false;
    }
    return true;
}

bool work_copy(Program *program, const char *path, char *const *with, bool is_in_class, Text *why)
{
    const bool is_folder = path_is_folder(path);
    const bool is_there = is_folder || path_is_file(path);
    program->origin = path_real(is_folder ? path : is_there ? path_folder(path).s : ".");
    Text scratch = scratch_path("XXXXXX");
    if (!mkdtemp(scratch.s))
        return refuse_copy(why);
    program->scratch = scratch;
    if ((is_there && access(path, R_OK) != 0) || !link_from_above(program))
        return refuse_copy(why);

    Choice choice = {.program = program, .is_in_class = is_in_class};
    const Text whole = is_folder ? path_in(path, ".") : path_in("", path);
    if (!copy_fits(whole.s, &choice.bulk))
        return refuse_size(why, "it");
    if (is_folder)
        return copy_make(whole.s, path_in(scratch.s, "work").s) || refuse_copy(why);
    return copy_with_neighbours(&choice, path, with, why);
}
