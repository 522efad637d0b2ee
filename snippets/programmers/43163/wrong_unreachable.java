// 목표가 목록에 있으면 닿는다고 믿는다.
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
        if (!Arrays.asList(words).contains(target)) return 0;
        Map<String, Integer> dist = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        dist.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.poll();
            if (word.equals(target)) return dist.get(word);
            for (String other : words) {
                if (!dist.containsKey(other) && isNeighbor(word, other)) {
                    dist.put(other, dist.get(word) + 1);
                    queue.add(other);
                }
            }
        }
        return words.length + 1;
    }
}
