/* Every scarf shows the moves that the cat has left, and can be told from every other. */
#include "render/cat/cat.h"
#include "render/gfx/composer.h"
#include "support/check.h"

enum { SIDE = 120 };

/* In the air, at about the size that it has in a small window. */
static Canvas picture_of(Scarf scarf, double pale, double furled)
{
    DrawList list = {.width = SIDE, .height = SIDE};
    Canvas canvas = canvas_create(SIDE, SIDE);
    const Pen pixels = pen_on(&list);
    const Pen feet = pen_moved(&pixels, SIDE / 2.0, SIDE * 0.8);
    const Pen pen = pen_scaled(&feet, 60, -60);
    const Pose pose = {
        {[POSE_FACING] = 1, [POSE_AIR] = 1, [POSE_PALE] = pale, [POSE_FURLED] = furled}};
    cat_draw_wearing(&pen, &pose, scarf, 0);
    compose(&list, &canvas);
    return canvas;
}

/* Those in which some channel is a quarter of its range apart. It frees the second picture. */
static int pixels_unlike(const Canvas *picture, Canvas other)
{
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Colour a = canvas_row(picture, i / SIDE)[i % SIDE];
        const Colour b = canvas_row(&other, i / SIDE)[i % SIDE];
        bool unlike = false;
        for (int shift = 0; shift < 32; shift += 8)
            unlike = unlike || abs64((int64_t)(a >> shift & 0xff) - (b >> shift & 0xff)) > 64;
        count += unlike;
    }
    canvas_free(&other);
    return count;
}

static void none_shows_a_spent_move_less_plainly_than_the_cats_own(void)
{
    int own_pale = 0;
    int own_furled = 0;
    for (Scarf scarf = SCARF_OWN; scarf < SCARF_COUNT; scarf++) {
        Canvas full = picture_of(scarf, 0, 0);
        const int pale = pixels_unlike(&full, picture_of(scarf, 1, 0));
        const int furled = pixels_unlike(&full, picture_of(scarf, 0, 1));
        own_pale = scarf == SCARF_OWN ? pale : own_pale;
        own_furled = scarf == SCARF_OWN ? furled : own_furled;
        CHECK(pale >= own_pale && furled >= own_furled && own_pale > 100 && own_furled > 30);
        canvas_free(&full);
    }
}

static void no_two_look_alike(void)
{
    for (Scarf scarf = SCARF_OWN; scarf < SCARF_COUNT; scarf++) {
        Canvas picture = picture_of(scarf, 0, 0);
        for (Scarf other = SCARF_OWN; other < scarf; other++)
            CHECK(pixels_unlike(&picture, picture_of(other, 0, 0)) > 100);
        canvas_free(&picture);
    }
}

int main(void)
{
    RUN(none_shows_a_spent_move_less_plainly_than_the_cats_own);
    RUN(no_two_look_alike);
    return check_finish();
}
