// 나머지를 마지막에만 구한다.
class Solution {
    static final int MOD = 10007;

    public int solution(int n, int[] tops) {
        int free = 1, taken = 0;
        for (int top : tops) {
            int nextFree = free * (2 + top) + taken * (1 + top);
            int nextTaken = free + taken;
            free = nextFree;
            taken = nextTaken;
        }
        int answer = (free + taken) % MOD;
        return answer;
    }
}
