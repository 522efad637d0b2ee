// --8<-- [start:solution]
import java.util.*;

class Solution {
    public String[] solution(String[] names, int[] scores, int cut) {
        // 개수를 미리 모르므로 리스트에 모은다.
        List<String> passed = new ArrayList<>();
        for (int i = 0; i < names.length; i++) {
            if (scores[i] >= cut) passed.add(names[i]);
        }
        String[] answer = new String[passed.size()];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = passed.get(i);
        }
        return answer;
    }
}
// --8<-- [end:solution]

// 채점기가 하는 일: 입력을 값으로 바꿔 solution을 부른다.
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), cut = in.nextInt();
        int[] scores = new int[n];
        for (int i = 0; i < n; i++) scores[i] = in.nextInt();
        String[] names = new String[n];
        for (int i = 0; i < n; i++) names[i] = in.next();
        for (String name : new Solution().solution(names, scores, cut)) {
            System.out.println(name);
        }
    }
}
