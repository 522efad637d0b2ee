// 단어 변환: 한 글자만 다른 단어를 이웃으로 보고 BFS를 한다.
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
        // --8<-- [start:begin]
        // 거리를 저장하는 것이 방문 처리를 겸한다.
        Map<String, Integer> dist = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        dist.put(begin, 0);
        queue.add(begin);
        // --8<-- [end:begin]
        while (!queue.isEmpty()) {
            // --8<-- [start:visit]
            String word = queue.poll();
            if (word.equals(target)) return dist.get(word);
            for (String other : words) {
                if (!dist.containsKey(other) && isNeighbor(word, other)) {
                    dist.put(other, dist.get(word) + 1);
                    queue.add(other);
                }
            }
            // --8<-- [end:visit]
        }
        // 목록에 없거나, 있어도 닿지 못했다.
        return 0;
    }
}
