// Leave에서도 셋째 단어를 읽는다.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public String[] solution(String[] record) {
        Map<String, String> nickname = new HashMap<>();
        for (String line : record) {
            String[] words = line.split(" ");
            nickname.put(words[1], words[2]);
        }
        List<String> answer = new ArrayList<>();
        for (String line : record) {
            String[] words = line.split(" ");
            String name = nickname.get(words[1]);
            if (words[0].equals("Enter")) {
                answer.add(name + "님이 들어왔습니다.");
            } else if (words[0].equals("Leave")) {
                answer.add(name + "님이 나갔습니다.");
            }
        }
        return answer.toArray(new String[0]);
    }
}
