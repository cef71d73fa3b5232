/* The languages that the judge can run by itself. */
#pragma once

typedef enum { BUILD_NONE, BUILD_NATIVE, BUILD_JAVA } Build;

typedef struct {
    const char *name;
    const char *extensions; /* each with a space after it */
    char *tool;             /* the interpreter, or the compiler */
    Build build;
    const char *known_as; /* is part of any command that suits the language */
} Language;

/* By the file's extension. NULL if it is no source file. */
const Language *language_of(const char *path);
