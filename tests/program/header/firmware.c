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

static uint8_t board[8];

/* A compiler makes other code for a pointer than for a global array, so each function gets both.
 * An 8051 has too little RAM for the variables of all four in one function. */
static int solve_pointer(uint8_t values[8]) { return eight_circles_solve(values, values); }
static int hint_pointer(uint8_t values[8]) { return eight_circles_hint(values, values); }
static int culprits_pointer(uint8_t values[8]) { return eight_circles_culprits(values); }
static int conflicts_pointer(uint8_t values[8]) { return eight_circles_conflicts(values); }

static int solve_global(void) { return eight_circles_solve(board, board); }
static int hint_global(void) { return eight_circles_hint(board, board); }
static int culprits_global(void) { return eight_circles_culprits(board); }
static int conflicts_global(void) { return eight_circles_conflicts(board); }

static void print_board(void)
{
    uint8_t circle;

    for (circle = 0; circle < 8; circle++) printf(" %d", board[circle]);
}

/* Puts the puzzle on the board, and starts its line. */
static void set_up(const uint8_t puzzle[8])
{
    uint8_t circle;

    for (circle = 0; circle < 8; circle++) board[circle] = puzzle[circle];
    printf("Puzzle");
    print_board();
}

/* Ends the line with a function's result, and the board that it leaves. */
static void report(const char *name, int result)
{
    printf(" %s %d leaves", name, result);
    print_board();
    putchar('\n');
}

/* Called through a pointer, `on_pointer` cannot be turned into a function on the global array. */
static void try_both(const char *name, int (*on_pointer)(uint8_t values[8]), int (*on_global)(void),
                     const uint8_t puzzle[8])
{
    set_up(puzzle);
    report(name, on_pointer(board));
    set_up(puzzle);
    report(name, on_global());
}

int main(void)
{
    unsigned number;

    start();
    for (number = 0; number < sizeof puzzles / sizeof puzzles[0]; number++) {
        try_both("solve", solve_pointer, solve_global, puzzles[number]);
        try_both("hint", hint_pointer, hint_global, puzzles[number]);
        try_both("culprits", culprits_pointer, culprits_global, puzzles[number]);
        try_both("conflicts", conflicts_pointer, conflicts_global, puzzles[number]);
    }
    stop();
    return 0;
}
