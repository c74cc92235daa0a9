/* What the interface itself has to say, in the message area or at the foot of a panel. */
#ifndef HEXBARROW_UI_SCREENS_NOTICE_H
#define HEXBARROW_UI_SCREENS_NOTICE_H

#include "base/util.h"
#include "model/event.h"
#include "ui/request.h"

/* Adds lines to the message area, unless they are there already. They stay until the next key. */
void ui_notice(Ui *ui, Tone tone, const char *text);

/* A notice of mistakes in the settings, which also stays among the past messages. It is no part of
 * the run, so it is neither saved nor shown to spectators. */
void ui_complain(Ui *ui, const char *text);

/* A notice in the tone of a warning: why a key did nothing. */
void ui_say(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
