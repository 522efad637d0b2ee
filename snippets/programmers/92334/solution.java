import java.util.*;

class Solution {
    public int[] solution(String[] id_list, String[] report, int k) {
        Map<String, Set<String>> reporters = new HashMap<>();
        Map<String, Integer> mails = new HashMap<>();
        for (String user : id_list) {
            reporters.put(user, new HashSet<>());
            mails.put(user, 0);
        }
        for (String line : report) {
            // --8<-- [start:collect]
            String[] names = line.split(" ");
            String sender = names[0], target = names[1];
            // 집합이므로 같은 신고는 한 번만 남는다.
            reporters.get(target).add(sender);
            // --8<-- [end:collect]
        }
        for (String target : id_list) {
            // --8<-- [start:mail]
            if (reporters.get(target).size() >= k) {
                for (String sender : reporters.get(target)) {
                    mails.put(sender, mails.get(sender) + 1);
                }
            }
            // --8<-- [end:mail]
        }
        int[] answer = new int[id_list.length];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = mails.get(id_list[i]);
        }
        return answer;
    }
}
