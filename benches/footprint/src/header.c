/* A call of the header, which ./measure chooses by defining CALL. */
#include "eight_circles.h"

#ifdef __SDCC /* It links only a whole program. */
uint8_t puzzle[8], digits[8];

int main(void)
#else
int query(const uint8_t puzzle[8], uint8_t digits[8])
#endif
{
    return CALL;
}
