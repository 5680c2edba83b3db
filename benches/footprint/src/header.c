#include "eight_circles.h"

int query(const uint8_t puzzle[8], uint8_t solution[8])
{
    return eight_circles_solve(puzzle, solution);
}
