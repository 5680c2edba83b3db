/* Answers the puzzles of cases.h on an AVR's serial port, as the judge would, and then stops. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

#include "eight_circles.h"

/* Volatile, so that the compiler cannot answer them itself. */
static volatile uint8_t puzzles[][8] = {
#include "cases.h"
};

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

    for (unsigned number = 1; number <= sizeof puzzles / sizeof puzzles[0]; number++) {
        uint8_t board[8];
        for (int i = 0; i < 8; i++) board[i] = puzzles[number - 1][i];
        int result = eight_circles_solve(board, board);
        printf("Case %u:", number);
        if (result == EIGHT_CIRCLES_NO_ANSWER) printf(" No answer");
        if (result == EIGHT_CIRCLES_NOT_UNIQUE) printf(" Not unique");
        for (int i = 0; i < 8 && result == EIGHT_CIRCLES_UNIQUE; i++) printf(" %d", board[i]);
        putchar('\n');
    }

    /* Sleeping with interrupts off ends the simulation. */
    cli();
    sleep_mode();
    return 0;
}
