import java.util.*;

class Solution {
    public int[] solution(String[] genres, int[] plays) {
        Map<String, Integer> total = new HashMap<>();
        Map<String, List<Integer>> songs = new HashMap<>();
        for (int i = 0; i < genres.length; i++) {
            // --8<-- [start:collect]
            String genre = genres[i];
            if (!songs.containsKey(genre)) {
                total.put(genre, 0);
                songs.put(genre, new ArrayList<>());
            }
            total.put(genre, total.get(genre) + plays[i]);
            songs.get(genre).add(i);
            // --8<-- [end:collect]
        }

        // --8<-- [start:rank]
        List<String> order = new ArrayList<>(total.keySet());
        order.sort((a, b) -> Integer.compare(total.get(b), total.get(a)));
        // --8<-- [end:rank]
        List<Integer> answer = new ArrayList<>();
        for (String genre : order) {
            // --8<-- [start:pick]
            List<Integer> numbers = songs.get(genre);
            numbers.sort((a, b) -> {
                if (plays[a] != plays[b]) {
                    return Integer.compare(plays[b], plays[a]);
                }
                return Integer.compare(a, b);
            });
            answer.add(numbers.get(0));
            if (numbers.size() > 1) answer.add(numbers.get(1));
            // --8<-- [end:pick]
        }

        int[] result = new int[answer.size()];
        for (int i = 0; i < result.length; i++) {
            result[i] = answer.get(i);
        }
        return result;
    }
}
