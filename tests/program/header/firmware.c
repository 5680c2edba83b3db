/* Prints what each function of the header makes of each puzzle of puzzles.h, and then stops the
 * simulator. It is C89, for every chip and for the host. */
#include <stdio.h>

#include "eight_circles.h"

static const uint8_t puzzles[][8] = {
#include "puzzles.h"
};

#if defined __AVR__

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

static int send(char c, FILE *stream)
{
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = c;
    return 0;
}

static void start(void)
{
    static FILE port = FDEV_SETUP_STREAM(send, NULL, _FDEV_SETUP_WRITE);
    stdout = &port;
    UCSR0B = _BV(TXEN0);
}

/* Sleeping with interrupts off ends the simulation. */
static void stop(void)
{
    cli();
    sleep_mode();
}

#elif defined __SDCC

/* The simulator takes commands at the address PORT: `w` to print the next byte, and `s` to stop. */
#ifdef __SDCC_mcs51
#define SIMULATOR (*(volatile __xdata char *)PORT)
#else
#define SIMULATOR (*(volatile char *)PORT)
#endif

int putchar(int c)
{
    SIMULATOR = 'w';
    SIMULATOR = c;
    return c;
}

static void start(void) {}
static void stop(void) { SIMULATOR = 's'; }

#else

static void start(void) {}
static void stop(void) {}

#endif

/* An 8051 has too little RAM for the variables of all four in one function. */
static int solve(uint8_t board[8]) { return eight_circles_solve(board, board); }
static int hint(uint8_t board[8]) { return eight_circles_hint(board, board); }
static int culprits(uint8_t board[8]) { return eight_circles_culprits(board); }
static int conflicts(uint8_t board[8]) { return eight_circles_conflicts(board); }

/* Prints the puzzle, the function's result, and the board that it leaves. */
static void print(const char *name, int (*function)(uint8_t board[8]), const uint8_t puzzle[8])
{
    uint8_t board[8], circle;

    printf("Puzzle");
    for (circle = 0; circle < 8; circle++) {
        board[circle] = puzzle[circle];
        printf(" %d", board[circle]);
    }
    printf(" %s %d leaves", name, function(board));
    for (circle = 0; circle < 8; circle++) printf(" %d", board[circle]);
    putchar('\n');
}

int main(void)
{
    unsigned number;

    start();
    for (number = 0; number < sizeof puzzles / sizeof puzzles[0]; number++) {
        print("solve", solve, puzzles[number]);
        print("hint", hint, puzzles[number]);
        print("culprits", culprits, puzzles[number]);
        print("conflicts", conflicts, puzzles[number]);
    }
    stop();
    return 0;
}
