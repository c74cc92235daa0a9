#include "puzzle/solver.h"
#include "support/props.h"
#include "support/test.h"

TEST(a_search_past_its_budget_is_given_up)
{
    Game *game = stage("@ . . . . . . T\n");
    Proof proof;
    ck_assert(solver_prove(&game->world, 3, 1000, &proof));
    ck_assert_int_eq(proof.ways, 0);
    int needed = proof.positions;
    ck_assert(solver_prove(&game->world, 3, needed, &proof));
    ck_assert(!solver_prove(&game->world, 3, needed - 1, &proof));
}
