// upper bound로 비기는 경우까지 센다.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    List<Integer> mine = new ArrayList<>();
    List<Integer> yours = new ArrayList<>();
    int bestWins = -1;
    int[] answer;

    int[] allSums(int[][] dice, List<Integer> picked) {
        int[] sums = {0};
        for (int i : picked) {
            int[] next = new int[sums.length * 6];
            int size = 0;
            for (int face : dice[i]) {
                for (int total : sums) next[size++] = total + face;
            }
            sums = next;
        }
        Arrays.sort(sums);
        return sums;
    }

    int lowerBound(int[] sorted, int target) {
        int lo = 0, hi = sorted.length;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (sorted[mid] <= target) lo = mid + 1;
            else hi = mid;
        }
        return lo;
    }

    void evaluate(int[][] dice) {
        int[] aSums = allSums(dice, mine);
        int[] bSums = allSums(dice, yours);
        int wins = 0;
        for (int total : aSums) {
            wins += lowerBound(bSums, total);
        }
        if (wins > bestWins) {
            bestWins = wins;
            for (int j = 0; j < answer.length; j++) {
                answer[j] = mine.get(j) + 1;
            }
        }
    }

    void choose(int[][] dice, int i) {
        if (i == dice.length) {
            if (mine.size() == yours.size()) evaluate(dice);
            return;
        }
        mine.add(i);
        choose(dice, i + 1);
        mine.remove(mine.size() - 1);
        yours.add(i);
        choose(dice, i + 1);
        yours.remove(yours.size() - 1);
    }

    public int[] solution(int[][] dice) {
        answer = new int[dice.length / 2];
        choose(dice, 0);
        return answer;
    }
}
