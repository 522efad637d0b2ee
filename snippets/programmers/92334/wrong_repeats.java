// 신고한 사람을 리스트에 모아 중복 신고도 센다.
import java.util.*;

class Solution {
    public int[] solution(String[] id_list, String[] report, int k) {
        Map<String, List<String>> reporters = new HashMap<>();
        Map<String, Integer> mails = new HashMap<>();
        for (String user : id_list) {
            reporters.put(user, new ArrayList<>());
            mails.put(user, 0);
        }
        for (String line : report) {
            String[] names = line.split(" ");
            String sender = names[0], target = names[1];
            reporters.get(target).add(sender);
        }
        for (String target : id_list) {
            if (reporters.get(target).size() >= k) {
                for (String sender : reporters.get(target)) {
                    mails.put(sender, mails.get(sender) + 1);
                }
            }
        }
        int[] answer = new int[id_list.length];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = mails.get(id_list[i]);
        }
        return answer;
    }
}
