// 문자열을 ==로 비교한다.
import java.util.*;

class Solution {
    boolean isNeighbor(String a, String b) {
        int different = 0;
        for (int i = 0; i < a.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) different++;
        }
        return different == 1;
    }

    public int solution(String begin, String target, String[] words) {
        Map<String, Integer> dist = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        dist.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.poll();
            if (word == target) return dist.get(word);
            for (String other : words) {
                if (!dist.containsKey(other) && isNeighbor(word, other)) {
                    dist.put(other, dist.get(word) + 1);
                    queue.add(other);
                }
            }
        }
        return 0;
    }
}
