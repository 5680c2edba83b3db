/* A second translation unit, which includes the header twice and calls each function in place. */
#include "eight_circles.h"
#include "eight_circles.h"

int solve_in_place(uint8_t board[8]);
int help_in_place(uint8_t board[8]);

int solve_in_place(uint8_t board[8])
{
    return eight_circles_solve(board, board);
}

int help_in_place(uint8_t board[8])
{
    if (eight_circles_hint(board, board) != EIGHT_CIRCLES_NO_ANSWER) return 0;
    return eight_circles_conflicts(board) | eight_circles_culprits(board);
}
