const MOD = 10007;

function solution(n, tops) {
    let free = 1;
    let taken = 0;
    for (const top of tops) {
        const nextFree = free * (2 + top) + taken * (1 + top);
        const nextTaken = free + taken;
        free = nextFree % MOD;
        taken = nextTaken % MOD;
    }
    return (free + taken) % MOD;
}
