/* What a contestant may have above any code, in C or C++, with the headers of POSIX. */
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#else
#define _GNU_SOURCE
#include <complex.h>
#endif

#include <assert.h>
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <netdb.h>
#include <poll.h>
#include <pthread.h>
#include <regex.h>
#include <search.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#define rep(i, n) for (i = 0; i < (n); i++)
#define all(v) (v).begin(), (v).end()
#define pb push_back
#define endl '\n'
#define line puts("")
#define x first
#define y second
#define fi first
#define se second
#define mid ((l + r) >> 1)
#define sz(v) ((int)(v).size())
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define int long long
#define double long double
typedef long long ll;
const int N = 100005, INF = 0x3f3f3f3f, MOD = 1000000007;
int n, m, t, ans, table[8], input[8];
void solve(void) {}

/* Visual C++ refuses these under /sdl. */
#pragma GCC poison strcpy strncpy strcat strncat sprintf scanf sscanf fscanf gets fopen freopen strtok
