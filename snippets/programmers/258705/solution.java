class Solution {
    static final int MOD = 10007;

    public int solution(int n, int[] tops) {
        int free = 1, taken = 0;
        for (int top : tops) {
            // --8<-- [start:advance]
            int nextFree = free * (2 + top) + taken * (1 + top);
            int nextTaken = free + taken;
            free = nextFree % MOD;
            taken = nextTaken % MOD;
            // --8<-- [end:advance]
        }
        // --8<-- [start:total]
        int answer = (free + taken) % MOD;
        // --8<-- [end:total]
        return answer;
    }
}
