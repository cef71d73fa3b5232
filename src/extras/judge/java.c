/* The names come from the source before it is compiled, and from the class files afterwards. */
#include "program.h"

#include <ctype.h>
#include <ftw.h>
#include <stdio.h>

#include "search.h"

static Phrase name_for_javac(const char *path)
{
    const Slice type = search(
        source_code(path, 0),
        "public[^;}]*[[:space:]]((class|interface|enum|record)[[:space:]]+[^[:space:]{}<(]+)", 0);
    const Slice name = slice_trim(slice_from(type, strcspn(type.bytes, " \t\r\n\f")));
    if (name.length > 0)
        return phrase("%.*s.java", (int)name.length, name.bytes);
    /* A file with only `void main()` gives its name to a class. */
    Phrase own =
        phrase("%s%s", isdigit((unsigned char)*path_name(path)) ? "_" : "", path_name(path));
    char *dot = strrchr(own.s, '.');
    for (char *at = own.s; dot && at < dot; at++)
        *at = isalnum((unsigned char)*at) ? *at : '_';
    return phrase("%.*s.java", dot ? (int)(dot - own.s) : 0, own.s);
}

Phrase java_copy_source(const char *path, const char *folder)
{
    const Phrase copy = name_for_javac(path);
    FILE *file = fopen(path_in(folder, copy.s).s, "wb");
    for (Slice text = source_read(path); file && text.length > 0;) {
        const char *start = text.bytes;
        const uint8_t byte = (uint8_t)*start;
        if (slice_take_character(&text) == BROKEN_UTF8) /* so it is taken for Latin-1 */
            fprintf(file, "\\u%04x", byte);
        else
            fwrite(start, 1, (size_t)(text.bytes - start), file);
    }
    if (file)
        fclose(file);
    return copy;
}

/* nftw() passes nothing of ours to its visitor. */
static Text main_file;
static Phrase preferred_name;

static int visit(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind;
    /* How a class file writes the name of a method: a tag, the length, and the letters. */
    static const char main_constant[] = "\1\0\4main";
    const Slice bytes = source_read(path);
    if (memmem(bytes.bytes, bytes.length, main_constant, sizeof main_constant - 1) &&
        (main_file.length == 0 || strcmp(path + walk->base, preferred_name.s) == 0))
        main_file = path_in("", path);
    return 0;
}

Text java_main_class(const char *folder, const char *path)
{
    const Phrase copy = name_for_javac(path);
    preferred_name = phrase("%.*s.class", (int)strcspn(copy.s, "."), copy.s);
    text_clear(&main_file);
    nftw(folder, visit, 8, FTW_PHYS);
    Text name = {0};
    if (main_file.length > 0) { /* java takes slashes for dots */
        const char *inside = main_file.s + strlen(folder) + 1;
        text_add(&name, "%.*s", (int)(strlen(inside) - strlen(".class")), inside);
    }
    return name;
}
