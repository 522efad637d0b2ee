// 인원이 꼭 n명이면 바로 답한다.
class Solution {
    long served(int[] times, long minutes) {
        long total = 0;
        for (int time : times) total += minutes / time;
        return total;
    }

    public long solution(int n, int[] times) {
        int fastest = times[0];
        for (int time : times) fastest = Math.min(fastest, time);
        long low = 1, high = (long) fastest * n;
        long answer = high;
        while (low <= high) {
            long mid = (low + high) / 2;
            long count = served(times, mid);
            if (count == n) return mid;
            if (count >= n) {
                answer = mid;
                high = mid - 1;
            } else {
                low = mid + 1;
            }
        }
        return answer;
    }
}
