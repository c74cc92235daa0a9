/* The world as the player would suppose it to be. */
#ifndef HEXBARROW_PREVIEW_IMAGINE_H
#define HEXBARROW_PREVIEW_IMAGINE_H

#include "hex/sight.h"
#include "view/view.h"
#include "world/world.h"

/* Fills a world, or a zeroed one, from a view alone. What is not known is taken to be bare floor,
 * and the only monsters are those in sight and those whose marks are. */
void imagine_world(World *world, const Content *content, const View *view);

/* What the player really sees. Sight in the imagined world can differ, where memory is out of date
 * or an unseen cloud is in the way. */
Vision imagine_vision(const View *view);

#endif
