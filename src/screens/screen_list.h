/* Every screen there is. */
#ifndef HOP_SCREENS_SCREEN_LIST_H
#define HOP_SCREENS_SCREEN_LIST_H

#define SCREENS(X)                        \
    X(SCREEN_TITLE, title_screen)         \
    X(SCREEN_MAP, map_screen)             \
    X(SCREEN_LIBRARY, library_screen)     \
    X(SCREEN_OPTIONS, options_screen)     \
    X(SCREEN_ENDING, ending_screen)       \
    X(SCREEN_STORY, story_screen)         \
    X(SCREEN_CUTSCENE, cutscene_screen)   \
    X(SCREEN_PLAY, play_screen)           \
    X(SCREEN_PAUSE, pause_screen)         \
    X(SCREEN_RESULTS, results_screen)     \
    X(SCREEN_EDIT, edit_screen)           \
    X(SCREEN_INSTALL, install_screen)     \
    X(SCREEN_RECORDS, records_screen)     \
    X(SCREEN_MARATHON, marathon_screen)   \
    X(SCREEN_PACK, pack_screen)           \
    X(SCREEN_PACK_ADD, pack_add_screen)   \
    X(SCREEN_PACK_SEND, pack_send_screen) \
    X(SCREEN_QUESTION, question_screen)

#define SCREEN_ID(id, type) id,
typedef enum { SCREENS(SCREEN_ID) SCREEN_COUNT } ScreenId;

typedef struct ScreenType ScreenType;
#define SCREEN_DECLARATION(id, type) extern const ScreenType type;
SCREENS(SCREEN_DECLARATION)

#endif
