// 세 패턴을 모두 5로 나눈 나머지로 읽는다.
import java.util.ArrayList;
import java.util.List;

class Solution {
    static final int[][] PATTERNS = {
        {1, 2, 3, 4, 5},
        {2, 1, 2, 3, 2, 4, 2, 5},
        {3, 3, 1, 1, 2, 2, 4, 4, 5, 5},
    };

    public int[] solution(int[] answers) {
        int[] scores = new int[3];
        for (int who = 0; who < 3; who++) {
            int[] pattern = PATTERNS[who];
            for (int i = 0; i < answers.length; i++) {
                if (pattern[i % 5] == answers[i]) {
                    scores[who]++;
                }
            }
        }
        int best = Math.max(scores[0], Math.max(scores[1], scores[2]));
        List<Integer> winners = new ArrayList<>();
        for (int who = 0; who < 3; who++) {
            if (scores[who] == best) {
                winners.add(who + 1);
            }
        }
        int[] result = new int[winners.size()];
        for (int i = 0; i < result.length; i++) {
            result[i] = winners.get(i);
        }
        return result;
    }
}
