/* Answers the puzzles of cases.h on the serial port of an AVR or an 8051, as the judge would and as
 * a player would be helped, and then stops. On any other processor it prints the same. */
#include <stdio.h>
#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#endif
#ifdef __SDCC
#include <8051.h>
#else
#define __code
#endif

#include "eight_circles.h"

/* Volatile, so that the compiler cannot answer them itself. */
static volatile __code uint8_t puzzles[][8] = {
#include "cases.h"
};

/* On an 8051, functions that call no other share their RAM. */
static int solve(uint8_t board[8]) { return eight_circles_solve(board, board); }
static int hint_of(const uint8_t board[8], uint8_t hint[8]) { return eight_circles_hint(board, hint); }
static int culprits(const uint8_t board[8]) { return eight_circles_culprits(board); }
static int conflicts(const uint8_t board[8]) { return eight_circles_conflicts(board); }

static void print_all(void)
{
    for (unsigned number = 1; number <= sizeof puzzles / sizeof puzzles[0]; number++) {
        uint8_t board[8], hint[8] = {0};
        for (uint8_t i = 0; i < 8; i++) board[i] = puzzles[number - 1][i];
        printf("Help %d %d", culprits(board), conflicts(board));
        printf(" %d ", hint_of(board, hint));
        for (uint8_t i = 0; i < 8; i++) printf("%d", hint[i]);

        int result = solve(board);
        printf("\nCase %u:", number);
        if (result == EIGHT_CIRCLES_NO_ANSWER) printf(" No answer");
        if (result == EIGHT_CIRCLES_NOT_UNIQUE) printf(" Not unique");
        for (uint8_t i = 0; i < 8 && result == EIGHT_CIRCLES_UNIQUE; i++) printf(" %d", board[i]);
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
#elif defined __SDCC
int putchar(int c)
{
    SBUF = c;
    while (!TI) {}
    TI = 0;
    return c;
}

int main(void)
{
    /* Timer 1 sets the serial port's speed. */
    SCON = 0x40;
    TMOD = 0x20;
    TH1 = 0xff;
    TR1 = 1;
    print_all();

    /* This asks the simulator to stop. */
    *(volatile __xdata char *)0xffff = 's';
    for (;;) {}
}
#else
int main(void)
{
    print_all();
    return 0;
}
#endif
