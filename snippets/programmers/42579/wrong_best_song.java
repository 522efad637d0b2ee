// 합 대신 가장 많이 재생된 곡으로 장르를 비교한다.
import java.util.*;

class Solution {
    public int[] solution(String[] genres, int[] plays) {
        Map<String, Integer> total = new HashMap<>();
        Map<String, List<Integer>> songs = new HashMap<>();
        for (int i = 0; i < genres.length; i++) {
            String genre = genres[i];
            if (!songs.containsKey(genre)) {
                total.put(genre, 0);
                songs.put(genre, new ArrayList<>());
            }
            total.put(genre, Math.max(total.get(genre), plays[i]));
            songs.get(genre).add(i);
        }

        List<String> order = new ArrayList<>(total.keySet());
        order.sort((a, b) -> Integer.compare(total.get(b), total.get(a)));
        List<Integer> answer = new ArrayList<>();
        for (String genre : order) {
            List<Integer> numbers = songs.get(genre);
            numbers.sort((a, b) -> {
                if (plays[a] != plays[b]) {
                    return Integer.compare(plays[b], plays[a]);
                }
                return Integer.compare(a, b);
            });
            answer.add(numbers.get(0));
            if (numbers.size() > 1) answer.add(numbers.get(1));
        }

        int[] result = new int[answer.size()];
        for (int i = 0; i < result.length; i++) {
            result[i] = answer.get(i);
        }
        return result;
    }
}
