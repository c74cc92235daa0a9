/* A server's welcome to a new visitor, who is asked for a display name. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_NAME_FORM_H
#define HEXBARROW_UI_SCREENS_LOBBY_NAME_FORM_H

#include "ui/request.h"

/* `problem` says what was wrong with the last name, or is NULL. Esc gives REQUEST_QUIT. */
void ui_ask_name(Ui *ui, const char *problem);

#endif
