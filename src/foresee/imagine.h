/* The world as the player would suppose it to be. */
#ifndef HEXBARROW_FORESEE_IMAGINE_H
#define HEXBARROW_FORESEE_IMAGINE_H

#include "view/view.h"
#include "world/world.h"

/* Fills a world, or a zeroed one, from a view alone. What is not known is taken to be bare floor,
 * and the only monsters are those in sight. */
void imagine_world(World *world, const Content *content, const View *view);

#endif
