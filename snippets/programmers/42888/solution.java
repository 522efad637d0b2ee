import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public String[] solution(String[] record) {
        Map<String, String> nickname = new HashMap<>();
        for (String line : record) {
            // --8<-- [start:name]
            String[] words = line.split(" ");
            // Leave에는 닉네임이 없다. 나머지 둘은 앞의 닉네임을 덮어쓴다.
            if (!words[0].equals("Leave")) {
                nickname.put(words[1], words[2]);
            }
            // --8<-- [end:name]
        }
        // 메시지가 몇 개일지 모르므로 리스트에 모았다가 배열로 바꾼다.
        List<String> answer = new ArrayList<>();
        for (String line : record) {
            // --8<-- [start:message]
            String[] words = line.split(" ");
            String name = nickname.get(words[1]);
            if (words[0].equals("Enter")) {
                answer.add(name + "님이 들어왔습니다.");
            } else if (words[0].equals("Leave")) {
                answer.add(name + "님이 나갔습니다.");
            }
            // --8<-- [end:message]
        }
        return answer.toArray(new String[0]);
    }
}
