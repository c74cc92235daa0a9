/* The first screen, when no run is under way. */
#ifndef HEXBARROW_UI_SCREENS_RUN_TITLE_H
#define HEXBARROW_UI_SCREENS_RUN_TITLE_H

#include "ui/request.h"
#include "ui/screens/lobby/news.h"

/* Closes all else. The Content must outlive the Ui. `news` is NULL off a server. */
void ui_show_title(Ui *ui, const Content *content, const ServerNews *news);

#endif
