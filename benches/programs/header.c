/* Times the header's `solve` on the boards on standard input, which are eight bytes each. It prints
 * the seconds of all the laps, and then each answer. The benchmark defines BOARDS and LAPS. */
#include <stdio.h>
#include <time.h>

#include "eight_circles.h"

static uint8_t boards[BOARDS][8];

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static void solve_each(void)
{
    for (int i = 0; i < BOARDS; i++) {
        uint8_t solution[8];
        int result = eight_circles_solve(boards[i], solution);
        /* Each result must be complete in memory before the next query is made. */
        __asm__ volatile("" : : "r"(&result), "r"(solution) : "memory");
    }
}

static void print_answer(const uint8_t board[8])
{
    uint8_t solution[8];
    int result = eight_circles_solve(board, solution);
    if (result == EIGHT_CIRCLES_NO_ANSWER) puts("No answer");
    if (result == EIGHT_CIRCLES_NOT_UNIQUE) puts("Not unique");
    if (result == EIGHT_CIRCLES_UNIQUE) {
        for (int i = 0; i < 8; i++) printf("%d%c", solution[i], i < 7 ? ' ' : '\n');
    }
}

int main(void)
{
    if (fread(boards, sizeof boards, 1, stdin) != 1) return 1;
    solve_each(); /* Fills the caches. */
    double start = now();
    for (int lap = 0; lap < LAPS; lap++) solve_each();
    printf("%.9f\n", now() - start);
    for (int i = 0; i < BOARDS; i++) print_answer(boards[i]);
    return 0;
}
