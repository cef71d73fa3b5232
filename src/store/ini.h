/* The syntax of an INI file, one line at a time. It knows nothing of levels. */
#pragma once

#include "hilo/base/slice.h"

typedef enum { INI_BLANK, INI_SECTION, INI_PAIR, INI_MALFORMED } IniKind;

typedef struct {
    IniKind kind;
    Slice name;  /* of the section or the key; or the malformed line */
    Slice value; /* without quotes or a comment */
} IniLine;

/* In the value of `prose_key`, a ; or # may be part of the sentence. */
IniLine ini_parse_line(Slice line, const char *prose_key);
