#include "support/long_stages.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "base/memory.h"
#include "level/piece_line.h"
#include "level/stage_text.h"
#include "level/stage_variant.h"

/* Each begins at the end of an island at 0, 0, and ends where the next such begins. In its lines,
 * "@" stands for a signal of its own. */
typedef struct {
    int width, rise;
    const char *lines[7];
} Scene;

static const Scene scenes_in_turn[] = {
    {27,
     1,
     {"island 4 7 1", "island 12 15 2", "island 20 23 0", "fish 13.5 5", "sparks 4 2 12 3 5 1"}},
    {34, 0, {"island 4 7 0 move 20 0 6 rest 0.5", "bee 16 4 move 0 2 3"}},
    {30, 0, {"beetle 6 -1", "beetle 12 0", "beetle 18 -1 move 0 1 3", "beetle 24 0"}},
    {24,
     0,
     {"rock 0 24 0 -2", "island 5 8 2", "island 10 12 4", "key 11 5 @", "rock 18 19 9 0 unless @",
      "bramble 16 21 20 9"}},
    {24,
     7,
     {"island 4 8 0", "spring 7 0 8", "island 12 14 6 crumble 0.5", "island 18 20 7 crumble 0.5"}},
    {32, -4, {"slope 0 10 0 -4", "rock 0 20 -4 -6", "thorns 13 16 -4", "island 24 28 -4 ice"}},
    {34, 0, {"feather 9 1", "feather 17 1", "feather 25 1", "fish 17 3"}},
    {16, 10, {"rock 0 16 0 -2", "rock 5 6 12 2", "rock 9 16 10 0", "fish 5.5 13"}},
    {28, 0, {"beat @ 2 2", "island 4 9 0 if @", "island 12 16 0", "island 19 24 0 unless @"}},
    {22,
     -6,
     {"rock 0 6 0 -1", "rock 6 10 0 -1 brittle", "rock 10 11 8 -1", "bramble 8 13 20 8",
      "rock 2 22 -6 -8", "rock 14 20 -6 -7 belt -2"}},
    {26,
     0,
     {"rock 0 26 0 -2", "crate 4 0", "plate 9 0 @", "rock 10 11 0.5 0", "rock 20 21 9 0 unless @",
      "bramble 18 23 20 9"}},
    {30,
     3,
     {"island 8 11 0 orbit 3 6", "wind 16 19 6 -4 0 6", "island 22 26 4", "pit 12 15 -3 -5"}},
    {30,
     -5,
     {"rock 0 30 0 -2", "bell 3 1 @ 5", "thorns 9 12 0", "rock 22 23 9 0 unless @",
      "bramble 20 25 20 9", "trigger 14 15 6 0 @-drop",
      "rock 17 19 7 6 path 1 0 -6 once when @-drop"}},
};

static void add_line(Buffer *text, const char *line, int number, int x, int y)
{
    Buffer named = {0};
    for (; *line; line++) {
        if (*line == '@')
            buffer_format(&named, "s%d", number);
        else
            buffer_add_char(&named, *line);
    }
    PieceLine piece;
    stage_text_read_piece(named.data, &piece);
    line_move(&piece, x * MILLI_ONE, y * MILLI_ONE);
    piece_write(text, &piece);
    buffer_add_char(text, '\n');
    buffer_free(&named);
}

char *journey_text(int scenes)
{
    Buffer text = {0};
    int x = 3;
    int y = 0;
    buffer_add_string(&text, "format 2\nfeel nimble\nset dash on\nset wall-jump on\nstart 0 0\n"
                             "island -3 3 0\n");
    for (int number = 0; number < scenes; number++) {
        const Scene *scene = &scenes_in_turn[(size_t)number % COUNT_OF(scenes_in_turn)];
        for (size_t i = 0; i < COUNT_OF(scene->lines) && scene->lines[i]; i++)
            add_line(&text, scene->lines[i], number, x, y);
        x += scene->width + 5;
        y += scene->rise;
        buffer_format(&text, "island %d %d %d\n", x - 5, x, y);
        if (number % 2 || number + 1 == scenes)
            buffer_format(&text, "%s %d %d\n", number + 1 == scenes ? "windmill" : "flag", x - 2,
                          y);
    }
    return buffer_take(&text);
}

char *gates_text(int gates, bool open)
{
    Buffer text = {0};
    buffer_add_string(&text, "format 2\nfeel nimble\nstart 0 0\n");
    for (int gate = 0, x = 0; gate < gates; gate++, x += 24) {
        buffer_format(&text, "rock %d %d 0 -2\nisland %d %d 2\n", x - 2, x + 18, x + 4, x + 7);
        if (!open)
            buffer_format(&text, "key %d 3 k%d\nrock %d %d 9 0 unless k%d\n", x + 6, gate, x + 12,
                          x + 13, gate);
        buffer_format(&text, "flag %d 0\n", x + 16);
    }
    buffer_format(&text, "island %d %d 0\nwindmill %d 0\n", 24 * gates - 2, 24 * gates + 4,
                  24 * gates + 2);
    return buffer_take(&text);
}

char *chain_text(int islands)
{
    Random random = {7};
    Buffer text = {0};
    int x = -2;
    int y = 0;
    for (int number = 0; number < islands; number++) {
        buffer_format(&text, "island %d %d %d\n", x, x + 5, y);
        x += 5 + (int)random_between(&random, 3, 5);
        y += (int)random_between(&random, y > -3 ? -1 : 0, y < 3 ? 1 : 0);
    }
    buffer_format(&text, "start 0 0\nisland %d %d %d\nwindmill %d %d\n", x, x + 5, y, x + 3, y);
    return buffer_take(&text);
}

static void add_hill(Buffer *text, int x, int y)
{
    buffer_format(text, "rock %d %d %d %d of earth\n", x, x + 16, y, y - 2);
    buffer_format(text, "slope %d %d %d %d of earth\n", x + 1, x + 4, y, y + 2);
    buffer_format(text, "rock %d %d %d %d of earth\n", x + 4, x + 7, y + 2, y);
    buffer_format(text, "rock %d %d %d %d of earth\n", x + 7, x + 9, y + 2, y + 1);
    buffer_format(text, "rock %d %d %d %d of earth\n", x + 9, x + 12, y + 2, y);
    buffer_format(text, "slope %d %d %d %d of earth\n", x + 12, x + 14, y + 2, y);
    buffer_format(text, "rock %d %d %d %d of brick\n", x + 13, x + 15, y + 7, y + 6);
    buffer_format(text, "wall %d %d %d %d\n", x + 13, x + 15, y + 6, y);
    buffer_format(text, "cover %d %d %d %d of earth\n", x + 7, x + 9, y + 1, y);
    buffer_format(text, "island %d %d %d\n", x, x + 3, y + 6);
    buffer_format(text, "island %d %d %d move 3 0 4\n", x + 6, x + 8, y + 7);
    buffer_format(text, "fish %d %d.5\n", x + 8, y);
    buffer_format(text, "spring %d %d 5\n", x + 15, y);
    buffer_format(text, "bee %d %d move 0 2 3\n", x + 4, y + 6);
}

static void add_dressing(Buffer *text, int x, int y, int scene)
{
    static const char *const props[] = {
        "tulips",   "sunflower",   "fence",     "apple-tree", "scarecrow",      "bush",
        "barrel",   "street-lamp", "daisies",   "ferns",      "foxgloves",      "haystack",
        "lantern",  "signpost",    "well",      "wheat",      "sacks",          "reeds",
        "clover",   "herbs",       "snowman",   "windsock",   "glow-mushrooms", "crystal",
        "gentians", "skep",        "fireflies", "kite",       "butterflies",    "wheelbarrow",
        "anchor"};
    static const struct {
        int x, y;
    } places[] = {{0, 0}, {1, 6}, {2, 6}, {7, 2}, {8, 2}, {14, 7}, {14, 0}, {3, 1}};
    buffer_format(text, "prop cottage %d %d size 0.5\n", x + 5, y + 2);
    for (size_t i = 0; i < COUNT_OF(places); i++)
        buffer_format(text, "prop %s %d %d size 0.7\n",
                      props[((size_t)scene * COUNT_OF(places) + i) % COUNT_OF(props)],
                      x + places[i].x, y + places[i].y);
    buffer_format(text, "friend sheep %d %d Hello.\n", x + 13, y + 7);
}

char *hills_text(int scenes, int storeys)
{
    Buffer text = {0};
    buffer_add_string(&text, "format 2\ntheme orchard\nstart 0.5 0\nwindmill 21 2\n");
    for (int scene = 0; scene < scenes * storeys; scene++) {
        const int x = scene % scenes * 16;
        const int y = scene / scenes * 14;
        buffer_format(&text, "# Scene %d\n", scene + 1);
        add_hill(&text, x, y);
        add_dressing(&text, x, y, scene);
    }
    return buffer_take(&text);
}
