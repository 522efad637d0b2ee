// 앞의 ▽가 가져간 △도 또 가져간다.
class Solution {
    static final int MOD = 10007;

    public int solution(int n, int[] tops) {
        int free = 1, taken = 0;
        for (int top : tops) {
            int nextFree = free * (2 + top) + taken * (2 + top);
            int nextTaken = free + taken;
            free = nextFree % MOD;
            taken = nextTaken % MOD;
        }
        int answer = (free + taken) % MOD;
        return answer;
    }
}
