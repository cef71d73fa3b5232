/* Java ties a file's name to its class, and learning platforms rename files. */
#pragma once

#include "hilo/base/text.h"

/* Copies the source into the folder, under the name that javac insists on. Returns that name. */
Phrase java_copy_source(const char *path, const char *folder);

/* What to tell javac that the file is written in. */
char *java_encoding(const char *path);

/* The compiled class in the folder that has a main method, with its package; that of the source
 * at this path if there are several. Empty if there is none. */
Text java_main_class(const char *folder, const char *path);
