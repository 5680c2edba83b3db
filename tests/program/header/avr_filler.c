/* Fills more flash than a 16-bit pointer reaches. One array may hold only 32,767 bytes. */
#include <avr/pgmspace.h>

const char first[24000] PROGMEM = {1};
const char second[24000] PROGMEM = {2};
const char third[24000] PROGMEM = {3};
