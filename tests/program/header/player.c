/* Writes the header's culprits, conflicts and result for every puzzle, a byte each, and then its hint
 * if there is a solution. Fails if it breaks its contract on any of them, or on a value above 8. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "eight_circles.h"

static int hint_of(const uint8_t puzzle[8], uint8_t hint[8])
{
    uint8_t board[8];
    memcpy(board, puzzle, 8);
    memset(hint, 0xff, 8);
    int result = eight_circles_hint(puzzle, hint);
    assert(eight_circles_hint(board, board) == result);
    assert(memcmp(board, result > 0 ? hint : puzzle, 8) == 0);
    for (int i = 0; i < 8; i++) assert(result > 0 || hint[i] == 0xff);
    return result;
}

int main(void)
{
    /* The other circles hold conflicts and culprits, which must not hide the value. */
    uint8_t puzzle[8], hint[8];
    for (uint8_t other = 0; other <= 8; other++) {
        for (int circle = 0; circle < 8; circle++) {
            memset(puzzle, other, 8);
            for (puzzle[circle] = 255; puzzle[circle] > 8; puzzle[circle]--) {
                assert(hint_of(puzzle, hint) == EIGHT_CIRCLES_INVALID);
                assert(eight_circles_culprits(puzzle) == EIGHT_CIRCLES_INVALID);
                assert(eight_circles_conflicts(puzzle) == EIGHT_CIRCLES_INVALID);
            }
        }
    }
    memset(puzzle, 0, 8);
    for (int circle = 0; circle >= 0;) {
        int culprits = eight_circles_culprits(puzzle), conflicts = eight_circles_conflicts(puzzle);
        int result = hint_of(puzzle, hint);
        assert((culprits | conflicts | result) >> 8 == 0);
        putchar(culprits);
        putchar(conflicts);
        putchar(result);
        if (result > 0) fwrite(hint, 1, 8, stdout);
        for (circle = 7; circle >= 0 && ++puzzle[circle] > 8; circle--) puzzle[circle] = 0;
    }
    return 0;
}
