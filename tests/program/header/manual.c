/* Runs the examples of docs/firmware.md. It prints every new deal. Then for each deal and board on
 * standard input, as eight bytes each, it prints the advice. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "examples.h"

int main(void)
{
    uint8_t unique[8] = {0, 5};
    struct game game = {.board = {7, 9}, .lights = 0xff};
    assert(complete(unique) && memcmp(unique, (uint8_t[]){2, 5, 8, 6, 3, 1, 4, 7}, 8) == 0);
    assert(advise(&game) == ADVICE_BAD_VALUE && game.lights == 0);

    for (int number = 0; number < 256; number++) {
        new_deal(&game, (uint8_t)number);
        assert(memcmp(game.board, game.deal, 8) == 0);
        for (int i = 0; i < 8; i++) printf("%d%c", game.deal[i], i < 7 ? ' ' : '\n');
    }
    while (fread(game.deal, 8, 1, stdin) == 1 && fread(game.board, 8, 1, stdin) == 1) {
        struct game before = game;
        enum advice advice = advise(&game);
        assert(memcmp(game.deal, before.deal, 8) == 0 && memcmp(game.board, before.board, 8) == 0);
        assert(advice == ADVICE_WRONG || game.lights == 0);
        if (advice == ADVICE_WRONG) printf("Wrong(%d)\n", game.lights);
        if (advice == ADVICE_MOVE) printf("Move { circle: %d, digit: %d }\n", game.circle, game.digit);
        if (advice == ADVICE_WON) puts("Won");
    }
    return 0;
}
