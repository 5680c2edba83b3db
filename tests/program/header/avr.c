/* Answers the puzzles of cases.h on an AVR's serial port, as the judge would and as a player
 * would be helped, and then stops. On any other processor it prints the same. */
#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#endif
#include <stdio.h>

#include "eight_circles.h"

/* Volatile, so that the compiler cannot answer them itself. */
static volatile uint8_t puzzles[][8] = {
#include "cases.h"
};

static void print_all(void)
{
    for (unsigned number = 1; number <= sizeof puzzles / sizeof puzzles[0]; number++) {
        uint8_t board[8], hint[8] = {0};
        for (int i = 0; i < 8; i++) board[i] = puzzles[number - 1][i];
        printf("Help %d %d", eight_circles_culprits(board), eight_circles_conflicts(board));
        printf(" %d ", eight_circles_hint(board, hint));
        for (int i = 0; i < 8; i++) printf("%d", hint[i]);

        int result = eight_circles_solve(board, board);
        printf("\nCase %u:", number);
        if (result == EIGHT_CIRCLES_NO_ANSWER) printf(" No answer");
        if (result == EIGHT_CIRCLES_NOT_UNIQUE) printf(" Not unique");
        for (int i = 0; i < 8 && result == EIGHT_CIRCLES_UNIQUE; i++) printf(" %d", board[i]);
        putchar('\n');
    }
}

#ifdef __AVR__
static int send(char c, FILE *stream)
{
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = c;
    return 0;
}

int main(void)
{
    static FILE port = FDEV_SETUP_STREAM(send, NULL, _FDEV_SETUP_WRITE);
    stdout = &port;
    UCSR0B = _BV(TXEN0);
    print_all();

    /* Sleeping with interrupts off ends the simulation. */
    cli();
    sleep_mode();
    return 0;
}
#else
int main(void)
{
    print_all();
    return 0;
}
#endif
