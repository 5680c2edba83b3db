/* The table as a contestant would write it. The benchmark defines ROWS. */
#include <stdio.h>

static const unsigned table[] = {ROWS};

int main(void)
{
    unsigned count, v[8];
    if (scanf("%u", &count) != 1) return 1;
    for (unsigned number = 1; number <= count; number++) {
        unsigned givens = 0, mask = 0, kept = 0, row = 0;
        if (scanf("%u%u%u%u%u%u%u%u", v, v + 1, v + 2, v + 3, v + 4, v + 5, v + 6, v + 7) != 8)
            return 1;
        for (int i = 0; i < 8; i++) {
            givens = givens << 4 | v[i];
            mask = mask << 4 | (v[i] ? 15 : 0);
        }
        for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
            if ((table[i] & mask) == givens) {
                kept++;
                row = table[i];
            }
        }
        if (kept != 1) {
            printf("Case %u: %s\n", number, kept ? "Not unique" : "No answer");
        } else {
            char line[] = "0 0 0 0 0 0 0 0";
            for (int i = 0; i < 8; i++) line[2 * i] += row >> (28 - 4 * i) & 15;
            printf("Case %u: %s\n", number, line);
        }
    }
    return 0;
}
