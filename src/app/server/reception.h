/* The screens by which an SSH key comes to have a name. */
#ifndef HEXBARROW_APP_SERVER_RECEPTION_H
#define HEXBARROW_APP_SERVER_RECEPTION_H

#include "app/console.h"

/* Finds who is playing, and opens the console to ask a new visitor for a name. That is left empty
 * if they go instead. */
bool reception_identify(Console *console, const Options *options, Player *player, Error *error);

/* Gives the console's player a code with which to add another key. */
void reception_offer_code(const Console *console);

#endif
