// 기록을 읽는 그 자리에서 메시지를 만든다.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public String[] solution(String[] record) {
        Map<String, String> nickname = new HashMap<>();
        List<String> answer = new ArrayList<>();
        for (String line : record) {
            String[] words = line.split(" ");
            if (!words[0].equals("Leave")) {
                nickname.put(words[1], words[2]);
            }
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
