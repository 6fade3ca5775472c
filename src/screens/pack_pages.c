#include "screens/pack_pages.h"

void pack_pages_follow_move(const Screen *screen)
{
    Workspace *workspace = screen->workspace;
    workspace_find_home(workspace);
    if (workspace->version_kept && !stage_file_is_unsaved(&workspace->file)) /* the move saved it */
        workspace->recovery.restored = false;
    workspace_keep_work(workspace, screen->context->ticks, true);
    workspace->rewritten = true;
}
