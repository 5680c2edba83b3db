/* A second translation unit, which includes the header twice and solves in place. */
#include "eight_circles.h"
#include "eight_circles.h"

int solve_in_place(uint8_t board[8]);

int solve_in_place(uint8_t board[8])
{
    return eight_circles_solve(board, board);
}
