/* Gives the header every puzzle, and prints those that have a solution. Fails if it breaks its
 * contract on any of them, or on a value above 8. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "eight_circles.h"

int solve_in_place(uint8_t board[8]);

static void print(const uint8_t board[8], const char *end)
{
    for (int i = 0; i < 8; i++) printf("%d%s", board[i], i < 7 ? " " : end);
}

static int solve(const uint8_t puzzle[8], uint8_t solution[8])
{
    uint8_t board[8];
    memcpy(board, puzzle, 8);
    memset(solution, 0xff, 8);
    int result = eight_circles_solve(puzzle, solution);
    assert(solve_in_place(board) == result);
    assert(memcmp(board, result == EIGHT_CIRCLES_UNIQUE ? solution : puzzle, 8) == 0);
    for (int i = 0; i < 8; i++) assert(result == EIGHT_CIRCLES_UNIQUE || solution[i] == 0xff);
    return result;
}

int main(void)
{
    uint8_t puzzle[8] = {0}, solution[8];
    for (int circle = 0; circle < 8; puzzle[circle++] = 0) {
        for (puzzle[circle] = 255; puzzle[circle] > 8; puzzle[circle]--)
            assert(solve(puzzle, solution) == -1);
    }
    for (int circle = 0; circle >= 0;) {
        int result = solve(puzzle, solution);
        assert(result >= 0 && result <= 2);
        if (result != 0) print(puzzle, ": ");
        if (result == 1) print(solution, "\n");
        if (result == 2) puts("Not unique");
        for (circle = 7; circle >= 0 && ++puzzle[circle] > 8; circle--) puzzle[circle] = 0;
    }
    return 0;
}
