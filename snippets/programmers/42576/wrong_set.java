// 완주자 집합에 없는 이름을 찾는다.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public String solution(String[] participant, String[] completion) {
        Set<String> finished = new HashSet<>();
        for (String name : completion) {
            finished.add(name);
        }
        String answer = "";
        for (String name : participant) {
            if (!finished.contains(name)) {
                answer = name;
            }
        }
        return answer;
    }
}
