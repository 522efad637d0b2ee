#include <cstdio>
int main() {
    long long n, x, sum = 0;
    scanf("%lld", &n);
    while (n-- && scanf("%lld", &x)) sum += x;
    printf("%lld\n", sum);
}
