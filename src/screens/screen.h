/* What a screen is. It keeps its own state, works through the services that it asks for, and never
 * calls the app or another screen: it answers with a request. */
#ifndef HOP_SCREENS_SCREEN_H
#define HOP_SCREENS_SCREEN_H

#include "audio/footsteps.h"
#include "screens/menu_scene.h"
#include "screens/workspace.h"
#include "ui/scroll_list.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_PASS,   /* the input or the choice gets its usual meaning */
    REQUEST_REFUSE, /* the choice cannot be had */
    REQUEST_OPEN,   /* a page goes on top of the stack, and any other screen replaces the stack */
    REQUEST_BACK,   /* closes the page on top, if there is one */
    REQUEST_REPLY,  /* to the question, in `argument` */
    /* Unsaved work is asked about before these. */
    REQUEST_LEAVE, /* for that page of the title's; a map at stage `argument`, from 1, if any */
    REQUEST_FILE,  /* opens a stage in that screen, or a script */
    REQUEST_SCENE, /* plays that scene of the open pack again */
    REQUEST_PACK,  /* opens a folder, as app_open_pack does */
    REQUEST_QUIT,
} RequestKind;

typedef struct {
    RequestKind kind;
    ScreenId screen;
    int argument; /* its meaning is that screen's */
    char *path;   /* the request's own */
} Request;

#define REQUEST(...) ((Request){.kind = __VA_ARGS__})

/* The click that brings the window back must not choose what was not yet showing under it. */
enum { DEAF_AFTER_FOCUS = 12 };

/* What every screen is given. */
typedef struct {
    ScreenPoint pixels;        /* the window's size */
    double scale, page_scale;  /* pixels to a screen unit, and to a page's, which may be larger */
    ScreenPoint size, pointer; /* in screen units */
    Ruler ruler;               /* each screen gives it its own scale */
    Device device;             /* the one last used, which prompts are for */
    bool unfocused;
    int64_t ticks;
    Menu menu;
    Notice notice;
    Sounds sounds; /* that have not yet been taken */
    int chime;     /* as in a Cue */
    Footsteps footsteps;
} Context;

/* What a screen tells the app of itself, as it is updated. */
typedef struct {
    bool tools;    /* a maker's are showing, so the pointer and the solver's verdict are wanted */
    Rect typing;   /* where, in its own units; it has no height unless a field is open */
    bool dragging; /* so the file is not reloaded under it */
    double right, bottom; /* margins that a notice keeps out of, in screen units */
} ScreenStatus;

typedef struct {
    const ScreenType *type;
    void *state; /* its own; it starts as zeros, and lasts as long as the app */
    Focus focus;
    ScrollList list; /* of a page that has one */
    bool covered;    /* by a page */
    ScreenStatus status;

    Context *context;
    /* Each is NULL unless the type uses it. */
    Profile *profile;
    MenuScene *scene;
    Workspace *workspace;
} Screen;

enum { USES_PROFILE = 1, USES_SCENE = 2, USES_WORKSPACE = 4 };

/* Every function but `lay_out` may be NULL. */
struct ScreenType {
    size_t state_size;
    unsigned uses;
    bool page;         /* it is a menu, over the scene or the run */
    bool pauses;       /* the run waits while it is on the stack */
    bool shares_keys;  /* with the screen under it, which sees them first */
    const char *scene; /* the script that plays behind it */
    double tallest;    /* its panel, if it has a list */

    /* As it goes on the stack; it returns false if it has nothing to show. */
    bool (*open)(Screen *screen, const Request *request);
    void (*lay_out)(const Screen *screen, Layout *layout);
    /* The pointer is in its own units. What a page passes goes to its menu, and may come back as a
     * choice. */
    Request (*input)(Screen *screen, const Input *input);
    Request (*choose)(Screen *screen, Choice choice);
    /* While it is on the stack: on each tick, and whenever a service may have changed. */
    Request (*tick)(Screen *screen, bool running);
    Request (*update)(Screen *screen);
    /* Before the open stage is left, and after it has been closed or replaced. */
    void (*finish)(Screen *screen);
    void (*reset)(Screen *screen);
};

static inline void screen_sound(const Screen *screen, Sound sound)
{
    screen->context->sounds |= SOUNDS_OF(sound);
}

/* Pixels to its units. */
static inline double screen_unit(const Screen *screen)
{
    return screen->type->page ? screen->context->page_scale : screen->context->scale;
}

static inline Layout screen_blank_layout(const Screen *screen)
{
    const Context *context = screen->context;
    const double unit = screen_unit(screen);
    return (Layout){.size = {context->pixels.x / unit, context->pixels.y / unit},
                    .ruler = {context->ruler.measure, context->ruler.font, unit},
                    .page = screen->type->page,
                    .sheets = 1,
                    .back = "back"};
}

/* `keys` may be NULL if it is not to be drawn. The caller frees it. */
static inline Layout screen_lay_out(const Screen *screen, const KeyNames *keys)
{
    Layout layout = screen_blank_layout(screen);
    layout.keys = keys;
    screen->type->lay_out(screen, &layout);
    return layout;
}

#endif
