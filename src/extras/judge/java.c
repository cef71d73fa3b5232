/* The names come from the source before it is compiled, and from the class files afterwards. */
#include "program.h"

#include <ftw.h>
#include <stdio.h>

static Phrase name_for_javac(const char *path)
{
    /* The declaration of the public type, up to the end of its name. */
    const Phrase heading =
        source_search(path, "^([^/*\"{]*public[ \t]+(final[ \t]+|abstract[ "
                            "\t]+)?(class|interface|enum|record)[ \t]+[^ \t\r{<(]+)");
    const char *name = heading.s + strlen(heading.s);
    while (name > heading.s && name[-1] != ' ' && name[-1] != '\t')
        name--;
    return name[0] ? phrase("%s.java", name) : phrase("./%s", path_name(path));
}

Phrase java_copy_source(const char *path, const char *folder)
{
    const Phrase copy = name_for_javac(path);
    const Slice text = source_read(path);
    FILE *file = fopen(path_in(folder, path_name(copy.s)).s, "wb");
    if (file) {
        fwrite(text.bytes, 1, text.length, file);
        fclose(file);
    }
    return copy;
}

char *java_encoding(const char *path)
{
    for (Slice text = source_read(path); text.length > 0;) {
        if (slice_take_character(&text) == BROKEN_UTF8)
            return "ISO-8859-1"; /* in which no byte is an error */
    }
    return "UTF-8";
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
        (main_file.length == 0 || strcmp(path + walk->base, preferred_name.s) == 0)) {
        text_clear(&main_file);
        text_add(&main_file, "%s", path);
    }
    return 0;
}

Text java_main_class(const char *folder, const char *path)
{
    const Phrase copy = name_for_javac(path);
    const char *source_name = path_name(copy.s);
    preferred_name = phrase("%.*s.class", (int)strcspn(source_name, "."), source_name);
    text_clear(&main_file);
    nftw(folder, visit, 8, FTW_PHYS);
    Text name = {0};
    if (main_file.length > 0) { /* java takes slashes for dots */
        const char *inside = main_file.s + strlen(folder) + 1;
        text_add(&name, "%.*s", (int)(strlen(inside) - strlen(".class")), inside);
    }
    return name;
}
