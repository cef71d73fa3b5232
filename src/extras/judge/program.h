/* From a pupil's files to the command that runs them. */
#pragma once

#include "marking.h"
#include "paths.h"

/* language.c: those that the judge can run by itself */

typedef enum { BUILD_NONE, BUILD_C, BUILD_CPP, BUILD_JAVA } Build;

typedef struct {
    const char *name;
    const char *extensions; /* each with a space after it */
    char *tool;             /* the interpreter, or the compiler */
    char *version_option;
    Build build;
    const char *known_as; /* is part of any command that suits the language */
} Language;

/* By the file's extension. NULL if it is no source file. */
const Language *language_of(const char *path);

/* What pupils hand in by mistake, such as "a notebook". NULL for any other file. */
const char *kind_of(const char *path);

/* source.c: what can be told from the files without running them */

/* The file's first megabyte, without a byte order mark. It is empty if it cannot be read, ends with
 * a NUL, and lasts until the next call. */
Slice source_read(const char *path);

/* The same for C, C++ or Java, with spaces for comments, quotes and all past so many braces. */
const char *source_code(const char *path, int32_t most_braces);

/* Whether it is in a compiled language, and defines main. */
bool source_has_main(const char *path);

/* A name or a call by which it seems to reach outside its copy, or else nothing. */
Slice source_find_outside(const char *path);

/* The one of these that starts the program. NULL if that is not clear. */
const char *source_choose_main(const Paths *sources);

/* java.c: Java ties a file's name to its class, and learning platforms rename files */

/* Copies the source into the folder, as UTF-8, under the name that javac insists on. Returns that
 * name. */
Phrase java_copy_source(const char *path, const char *folder);

/* The compiled class in the folder that has a main method, with its package; that of the source
 * at this path if there are several. Empty if there is none. */
Text java_main_class(const char *folder, const char *path);

/* program.c */

/* It starts out as `Program program = {0}`, and is to be cleared. */
typedef struct {
    Paths words;    /* of the command */
    Text origin;    /* the real folder that its work comes from */
    Text folder;    /* to run in, within the copy of that; empty for its top */
    Text scratch;   /* its own folder there */
    Text too_large; /* says what it seems to name that was not copied, if anything */
} Program;

/* Makes the command for a source file, by its extension. `sources` are the pupil's files, and may
 * be none. Unless it returns FAULT_NONE, `detail` says what went wrong. */
Fault program_build(Program *program, const char *path, const Paths *sources, Text *detail);

/* A Mac has stubs in the place of tools that are not installed. */
bool program_has_tool(const Program *program, const Language *language);

void program_clear(Program *program);

/* work.c */

/* Copies a folder whole, or a file with what it seems to need from beside it. The path may also be
 * a mere word for the command `with`, which then gets what it needs from the current folder. */
bool work_copy(Program *program, const char *path, char *const *with, bool is_in_class, Text *why);
